import { Button, Skeleton, Stack } from '@chakra-ui/react';
import { TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Navigate } from 'react-router';
import { describeError } from '../api/errors';
import { readError } from '../api/read-error';
import { useTexts } from '../i18n/texts';
import { Notice } from './notice';
import { texts } from './texts';
import { toaster } from './toaster';

export function Loading({ rows = 3 }: { rows?: number }): ReactNode {
  const t = useTexts(texts);
  return (
    <Stack role="status" aria-label={t('loading')} gap="3">
      {Array.from({ length: rows }, (_, row) => (
        <Skeleton key={row} height="20" borderRadius="l3" />
      ))}
    </Stack>
  );
}

interface LoadErrorProps {
  title?: string;
  error: unknown;
  onRetry: () => Promise<unknown>;
}

export function LoadError({ title, error, onRetry }: LoadErrorProps): ReactNode {
  const t = useTexts(texts);
  return (
    <Notice icon={TriangleAlert} title={title ?? t('loadFailed')} description={describeError(error)}>
      {/* A second failure comes back as `error`. */}
      <Button variant="outline" colorPalette="gray" onClick={() => onRetry().catch(() => {})}>
        {t('retry')}
      </Button>
    </Notice>
  );
}

/** What stands in for a query's data until it comes. */
export function Unloaded({ query }: { query: { error?: unknown; refetch: () => Promise<unknown> } }): ReactNode {
  return query.error ? <LoadError error={query.error} onRetry={() => query.refetch()} /> : <Loading />;
}

/** For an editor that cannot open: a toast says why, and its list takes its place. A lost connection is waited out. */
export function BackToList({ to, title, error, onRetry }: LoadErrorProps & { to: string; title: string }): ReactNode {
  const isOffline = readError(error).code === 'NETWORK';
  useEffect(() => {
    // React may not be in mid-render when a toast is made.
    if (!isOffline) queueMicrotask(() => toaster.error({ id: to, title: `${title}: ${describeError(error)}` }));
  }, [isOffline, to, title, error]);
  return isOffline ? <LoadError {...{ title, error, onRetry }} /> : <Navigate to={to} replace />;
}
