import { HStack, IconButton, Stack, Text } from '@chakra-ui/react';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useTexts } from '../i18n/texts';
import { LoadError, Loading } from './load-states';
import { texts } from './texts';

export interface Paging {
  /** From 1. */
  page: number;
  /** For the query's `PageInput`. */
  input: { offset: number; limit: number };
  setPage: (page: number) => void;
}

/** Keeps the page in the address, so that Back and a reload return to it. A second list names its own parameter. */
export function usePaging(limit = 20, parameter = 'page'): Paging {
  const [search, setSearch] = useSearchParams();
  const page = Math.max(1, Number.parseInt(search.get(parameter) ?? '') || 1);
  return {
    page,
    input: { offset: (page - 1) * limit, limit },
    setPage: (next) => setSearch({ ...Object.fromEntries(search), [parameter]: String(next) }),
  };
}

interface PagedListProps<Item> {
  query: { error?: unknown; refetch: () => Promise<unknown> };
  list: { items: Item[]; total: number } | undefined;
  paging: Paging;
  empty: ReactNode;
  /** Lays out one page of items: rows, a table or a grid. */
  children: (items: Item[]) => ReactNode;
}

export function PagedList<Item>({ query, list, paging, empty, children }: PagedListProps<Item>): ReactNode {
  const t = useTexts(texts);
  if (query.error) return <LoadError error={query.error} onRetry={() => query.refetch()} />;
  if (!list) return <Loading />;
  if (list.total === 0) return empty;

  const { page, input, setPage } = paging;
  const lastPage = Math.ceil(list.total / input.limit);
  const arrow = { variant: 'outline', colorPalette: 'gray', size: 'sm' } as const;
  return (
    <Stack gap="6">
      {list.items.length > 0 ? children(list.items) : empty}
      {Math.max(page, lastPage) > 1 && (
        <HStack as="nav" aria-label={t('pages')} justify="center" gap="4">
          <IconButton
            {...arrow}
            aria-label={t('previousPage')}
            disabled={page === 1}
            onClick={() => setPage(Math.min(page - 1, lastPage))}
          >
            <ChevronLeft />
          </IconButton>
          <Text fontSize="sm" aria-live="polite">
            {page} / {lastPage}
          </Text>
          <IconButton
            {...arrow}
            aria-label={t('nextPage')}
            disabled={page >= lastPage}
            onClick={() => setPage(page + 1)}
          >
            <ChevronRight />
          </IconButton>
        </HStack>
      )}
    </Stack>
  );
}
