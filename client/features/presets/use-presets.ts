import { useQuery } from '@apollo/client/react';
import type { ChainItem } from '../../../audio/core/effects/parameters';
import { useViewer } from '../../api/viewer';
import { graphql } from '../../generated';

export const PRESET_CATEGORIES = [
  'recommended',
  'trending',
  'artists',
  'vocals',
  'enhanced',
  'tones',
  'ambient',
  'modulated',
  'pushed',
  'amped',
  'vintage',
  'mine',
] as const;
export const PRESET_SORTS = ['recent', 'popular', 'trending'] as const;

export interface PresetSource {
  category: (typeof PRESET_CATEGORIES)[number];
  search: string;
  /** One's own presets are always newest first. */
  sort?: (typeof PRESET_SORTS)[number];
}

export interface ListedPreset {
  id: string;
  name: string;
  creator: string;
  tags: string[];
  fxChain: ChainItem[];
}

export interface Presets {
  /** Undefined until the first answer. */
  items: ListedPreset[] | undefined;
  error: unknown;
  retry: () => Promise<unknown>;
  /** Set while the list has more. */
  loadMore?: () => Promise<unknown>;
}

const MY_PRESETS = graphql(`
  query PickerPresets($search: String!, $offset: Int! = 0) {
    myPresets(search: $search, page: { offset: $offset }) {
      total
      items {
        id
        name
        fxChain
      }
    }
  }
`);

/** The list behind the picker and the side panel. Only one's own presets exist, so any other category is empty. */
export function usePresets({ category, search }: PresetSource): Presets {
  const { user } = useViewer();
  const isOwn = category === 'mine' && user !== null;
  const { data, previousData, error, refetch, fetchMore } = useQuery(MY_PRESETS, {
    variables: { search: search.trim() },
    skip: !isOwn,
    fetchPolicy: 'cache-and-network',
  });
  const retry = (): Promise<unknown> => refetch();
  if (!isOwn) return { items: [], error: undefined, retry };

  const list = (data ?? previousData)?.myPresets;
  const loadMore = (): Promise<unknown> =>
    fetchMore({
      variables: { offset: list?.items.length },
      updateQuery: (shown, { fetchMoreResult: { myPresets } }) => ({
        myPresets: { ...myPresets, items: [...shown.myPresets.items, ...myPresets.items] },
      }),
    });
  return {
    items: list?.items.map((preset) => ({ ...preset, creator: user.nickname, tags: [] })),
    error,
    retry,
    loadMore: list && list.items.length < list.total ? loadMore : undefined,
  };
}
