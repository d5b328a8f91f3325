import type { TypedDocumentNode } from '@apollo/client';
import { useQuery } from '@apollo/client/react';
import { HStack, IconButton, Stack, Text } from '@chakra-ui/react';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { PageInput } from '../generated/graphql';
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

/** One page of a query whose only variable is `$page`. What the cache has shows while it loads. */
export function usePagedQuery<Data>(
  document: TypedDocumentNode<Data, { page: PageInput }>,
  limit?: number,
): [query: { data?: Data; previousData?: Data; error?: unknown; refetch: () => Promise<unknown> }, paging: Paging] {
  const paging = usePaging(limit);
  const { data, previousData, error, refetch } = useQuery(document, {
    variables: { page: paging.input },
    fetchPolicy: 'cache-and-network',
  });
  return [{ data: data as Data | undefined, previousData: previousData as Data | undefined, error, refetch }, paging];
}

interface PagedListProps<Item> {
  query: { error?: unknown; refetch: () => Promise<unknown> };
  list: { items: Item[]; total: number } | undefined;
  paging: Paging;
  empty: ReactNode;
  /** Says what could not be loaded. */
  failure?: string;
  /** Lays out one page of items: rows, a table or a grid. */
  children: (items: Item[]) => ReactNode;
}

export function PagedList<Item>({ query, list, paging, empty, failure, children }: PagedListProps<Item>): ReactNode {
  const t = useTexts(texts);
  if (query.error) return <LoadError title={failure} error={query.error} onRetry={() => query.refetch()} />;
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
