import { useQuery } from '@apollo/client/react';
import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import { Library, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { SearchForm, useSearch } from '../../controls/fields/search-form';
import { Notice } from '../../controls/notice';
import { Page } from '../../controls/page';
import { PagedList, usePaging } from '../../controls/paged-list';
import { ProgressBar } from '../../controls/progress-bar';
import { graphql } from '../../generated';
import type { SongFactsFragment } from '../../generated/graphql';
import { useTexts } from '../../i18n/texts';
import { countsOf, formatSize, keepingOf } from './song-facts';
import { texts } from './texts';

const SONGS = graphql(`
  query Songs($search: String!, $page: PageInput!) {
    songs(search: $search, page: $page) {
      total
      items {
        ...SongFacts
      }
    }
    storage {
      usedMb
      cacheMb
      maxMb
    }
  }
`);

export default function LibraryPage(): ReactNode {
  const t = useTexts(texts);
  const search = useSearch();
  const paging = usePaging();
  const query = useQuery(SONGS, { variables: { search, page: paging.input }, fetchPolicy: 'cache-and-network' });
  const storage = (query.data ?? query.previousData)?.storage;
  const empty = search ? (
    <Notice icon={SearchX} title={t('noneFound')} />
  ) : (
    <Notice icon={Library} title={t('empty')} description={t('emptyHint')}>
      <Button asChild>
        <Link to="/">{t('start')}</Link>
      </Button>
    </Notice>
  );
  return (
    <Page title={t('title')} description={t('description')}>
      <Flex gapX="10" gapY="4" justify="space-between" align="end" wrap="wrap">
        <SearchForm label={t('search')} onRepeat={() => query.refetch()} flex="0 1 26rem" />
        {storage && <StorageBar keptMb={storage.usedMb - storage.cacheMb} maxMb={storage.maxMb} />}
      </Flex>
      <PagedList query={query} list={query.data?.songs} paging={paging} empty={empty}>
        {(songs) => (
          <Stack as="ul" layerStyle="panel" gap="0" divideY="1px" overflow="hidden">
            {songs.map((song) => (
              <SongRow key={song.id} song={song} />
            ))}
          </Stack>
        )}
      </PagedList>
    </Page>
  );
}

/** The copies for listening are left out, since they give way when room is needed. */
function StorageBar({ keptMb, maxMb }: { keptMb: number; maxMb: number }): ReactNode {
  const t = useTexts(texts);
  return (
    <Stack flex={{ base: '1 1 100%', md: '0 1 18rem' }} gap="2" pb="1">
      <Text fontSize="sm" color="fg.muted">
        {t('storageUsed', { used: formatSize(keptMb), max: formatSize(maxMb) })}
      </Text>
      <ProgressBar size="sm" label={t('storage')} percent={Math.min(100, (100 * keptMb) / maxMb)} />
    </Stack>
  );
}

function SongRow({ song }: { song: SongFactsFragment }): ReactNode {
  return (
    <li>
      <Flex
        asChild
        px={{ base: '4', md: '6' }}
        py="4"
        gapX="5"
        gapY="1"
        align="center"
        wrap="wrap"
        focusVisibleRing="inside"
        _hover={{ bg: 'bg.subtle' }}
      >
        <Link to={`/library/${song.id}`}>
          <Stack gap="1" flex="1 1 18rem" minWidth="0">
            <Text fontWeight="semibold" truncate>
              {song.title}
            </Text>
            <Text fontSize="sm" color="fg.muted">
              {countsOf(song).join(' · ')}
            </Text>
          </Stack>
          <Text fontSize="sm" color="fg.muted">
            {keepingOf(song).join(' · ')}
          </Text>
        </Link>
      </Flex>
    </li>
  );
}
