import { Button, Skeleton, Stack } from '@chakra-ui/react';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeError } from '../api/errors';
import { useTexts } from '../i18n/texts';
import { Notice } from './notice';
import { texts } from './texts';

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

export function LoadError({ error, onRetry }: { error: unknown; onRetry: () => Promise<unknown> }): ReactNode {
  const t = useTexts(texts);
  return (
    <Notice icon={TriangleAlert} title={t('loadFailed')} description={describeError(error)}>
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
