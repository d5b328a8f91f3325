import { useQuery } from '@apollo/client/react';
import { Button, Flex, NativeSelect } from '@chakra-ui/react';
import { SearchX, Share2, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import { SHARE_CATEGORIES } from '../../../audio/core/presets/categories';
import { Notice } from '../../controls/notice';
import { Page } from '../../controls/page';
import { PagedList, usePaging } from '../../controls/paged-list';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import { PresetSearch } from '../presets/preset-list';
import { texts as presetTexts } from '../presets/texts';
import { PresetCards } from './preset-cards';
import { texts } from './texts';

const GALLERY = graphql(`
  query Gallery($filter: GalleryFilterInput!, $page: PageInput!) {
    presetGallery(filter: $filter, page: $page) {
      total
      items {
        ...HubPreset
      }
    }
  }
`);

const SORTS = ['RECOMMENDED', 'RECENT', 'POPULAR', 'DOWNLOADS', 'TRENDING'] as const;
const CATEGORIES = [undefined, 'artists', ...SHARE_CATEGORIES] as const;

export default function GalleryPage(): ReactNode {
  const t = useTexts(texts);
  const paging = usePaging(18);
  const [address, setAddress] = useSearchParams();
  // The field keeps its own text, since a round trip through the address would break a syllable being composed.
  const [search, setSearch] = useState(address.get('search') ?? '');
  const sort = SORTS.find((id) => id === address.get('sort')) ?? SORTS[0];
  const category = CATEGORIES.find((id) => id === address.get('category'));
  const tag = address.get('tag');
  const query = useQuery(GALLERY, {
    variables: { filter: { search, sort, category, tag }, page: paging.input },
    fetchPolicy: 'cache-and-network',
  });
  const choose = (name: string, value = ''): void => {
    const entries = Object.entries({ ...Object.fromEntries(address), page: '', [name]: value });
    setAddress(
      entries.filter(([, text]) => text),
      { replace: name === 'search', preventScrollReset: true },
    );
  };

  const shareButton = (
    <Button asChild>
      <Link to="/lounge/presets/share">
        <Share2 />
        {t('share')}
      </Link>
    </Button>
  );
  return (
    <Page title={t('hub')} description={t('hubDescription')} actions={shareButton}>
      <Flex gap="2" wrap="wrap">
        <PresetSearch
          flex="1 1 12rem"
          width="auto"
          value={search}
          onChange={(text) => {
            setSearch(text);
            choose('search', text);
          }}
        />
        <NativeSelect.Root size="sm" width="32">
          <NativeSelect.Field
            aria-label={presetTexts.t('sort')}
            value={sort}
            onChange={({ target }) => choose('sort', target.value)}
          >
            {SORTS.map((id) => (
              <option key={id} value={id} children={t(`sort.${id}`)} />
            ))}
          </NativeSelect.Field>
          <NativeSelect.Indicator />
        </NativeSelect.Root>
      </Flex>
      <Flex role="group" aria-label={presetTexts.t('category')} gap="1.5" wrap="wrap">
        {CATEGORIES.map((id) => (
          <Button
            key={id ?? 'all'}
            size="xs"
            variant={id === category ? 'surface' : 'outline'}
            colorPalette={id === category ? undefined : 'gray'}
            aria-pressed={id === category}
            onClick={() => choose('category', id)}
          >
            {id ? presetTexts.t(`source.${id}`) : t('all')}
          </Button>
        ))}
        {tag && (
          <Button size="xs" variant="surface" aria-label={t('clearTag', { tag })} onClick={() => choose('tag')}>
            #{tag} <X />
          </Button>
        )}
      </Flex>
      <PagedList
        query={query}
        list={(query.data ?? query.previousData)?.presetGallery}
        paging={paging}
        empty={<Notice icon={SearchX} title={presetTexts.t(search || tag ? 'noneFound' : 'none')} />}
      >
        {(presets) => <PresetCards presets={presets} />}
      </PagedList>
    </Page>
  );
}
