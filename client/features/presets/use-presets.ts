import { useQuery } from '@apollo/client/react';
import type { ChainItem } from '../../../audio/core/effects/parameters';
import { SHARE_CATEGORIES } from '../../../audio/core/presets/categories';
import { apollo } from '../../api/apollo';
import { useViewer } from '../../api/viewer';
import { graphql } from '../../generated';
import type { PresetSort } from '../../generated/graphql';
import { inUserLanguage } from './texts';

export const PRESET_CATEGORIES = ['recommended', 'trending', 'artists', ...SHARE_CATEGORIES, 'mine'] as const;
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
  /** Null for a factory preset. */
  creator?: string | null;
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

const PICKER_PRESETS = graphql(`
  query PickerPresets($isOwn: Boolean!, $search: String!, $category: String, $sort: PresetSort!, $offset: Int! = 0) {
    myPresets(search: $search, page: { offset: $offset }) @include(if: $isOwn) {
      ...PickerPage
    }
    presetGallery(filter: { search: $search, category: $category, sort: $sort }, page: { offset: $offset })
      @skip(if: $isOwn) {
      ...PickerPage
    }
  }

  fragment PickerPage on PresetPage {
    total
    items {
      id
      name
      creator
      tags
      english {
        name
        tags
      }
      fxChain
    }
  }
`);

const COUNT_USE = graphql(`
  mutation CountPresetUse($id: ID!) {
    countPresetUse(id: $id) {
      id
      uses
    }
  }
`);

/** The chain is loaded either way, so a count that is lost is not worth a message. */
export function countUse(id: string): void {
  apollo.mutate({ mutation: COUNT_USE, variables: { id } }).catch(() => {});
}

/** The list behind the picker and the side panel. Recommended and Trending are the whole gallery, in that order. */
export function usePresets({ category, search, sort = 'recent' }: PresetSource): Presets {
  const isOwn = category === 'mine';
  const isOrder = category === 'recommended' || category === 'trending';
  const isLoggedOut = useViewer().user === null;
  const { data, previousData, error, refetch, fetchMore } = useQuery(PICKER_PRESETS, {
    variables: {
      isOwn,
      search: search.trim(),
      category: isOrder || isOwn ? null : category,
      sort: (isOrder && sort === 'recent' ? category : sort).toUpperCase() as PresetSort,
    },
    skip: isOwn && isLoggedOut,
    fetchPolicy: 'cache-and-network',
  });
  const retry = (): Promise<unknown> => refetch();
  if (isOwn && isLoggedOut) return { items: [], error: undefined, retry };

  const field = isOwn ? 'myPresets' : 'presetGallery';
  const list = (data ?? previousData)?.[field];
  const loadMore = (): Promise<unknown> =>
    fetchMore({
      variables: { offset: list?.items.length },
      updateQuery: (shown, { fetchMoreResult: more }) => ({
        [field]: { ...more[field], items: [...shown[field]!.items, ...more[field]!.items] },
      }),
    });
  return {
    items: list?.items.map(inUserLanguage),
    error,
    retry,
    loadMore: list && list.items.length < list.total ? loadMore : undefined,
  };
}
