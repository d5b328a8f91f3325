import { useQuery } from '@apollo/client/react';
import { Button } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { MAX_ALBUM_SONGS } from '../../../audio/core/album/album';
import { PagedList } from '../../controls/paged-list';
import { NoRows, Row, Rows } from '../../controls/rows';
import { graphql } from '../../generated';
import { formatDateTime, formatDuration } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { formatLabel } from '../jobs/formats';
import { kindTexts } from '../jobs/kinds';
import { type AlbumEditor, newSong } from './draft';
import { texts } from './texts';

const RESULTS = graphql(`
  query ResultsForAlbum($page: PageInput!) {
    jobs(page: $page) {
      total
      items {
        id
        kind
        title
        outputFormat
        createdAt
        output {
          id
          name
          durationSeconds
        }
        downloads {
          audioId
          isInstrumental
        }
      }
    }
  }
`);

const PAGE_SIZE = 20;

export function ResultPicker({ editor: { draft, changeSongs } }: { editor: AlbumEditor }): ReactNode {
  const t = useTexts(texts);
  const [page, setPage] = useState(1);
  const input = { offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE };
  const query = useQuery(RESULTS, { variables: { page: input }, fetchPolicy: 'cache-and-network' });
  const empty = <NoRows>{t('noResults')}</NoRows>;
  return (
    <PagedList query={query} list={query.data?.jobs} paging={{ page, input, setPage }} empty={empty}>
      {(jobs) =>
        jobs.every(({ output }) => !output) ? (
          empty
        ) : (
          <Rows>
            {jobs.map(({ id, kind, title, outputFormat, createdAt, output, downloads }) => {
              if (!output) return null;
              const isAdded = draft.songs.some(({ audioId }) => audioId === output.id);
              const song = {
                ...{ audioId: output.id, fileName: output.name, fileSeconds: output.durationSeconds },
                instrumentalId: downloads.find(({ isInstrumental }) => isInstrumental)?.audioId ?? null,
              };
              const details = [
                kindTexts.t(`name.${kind}`),
                formatDuration(output.durationSeconds),
                formatLabel(outputFormat),
                formatDateTime(createdAt),
              ];
              return (
                <Row key={id} title={title} details={details}>
                  <Button
                    size="sm"
                    variant="subtle"
                    aria-label={t('addNamed', { name: title })}
                    disabled={isAdded || draft.songs.length >= MAX_ALBUM_SONGS}
                    onClick={() => changeSongs((songs) => [...songs, newSong(song)])}
                  >
                    {t(isAdded ? 'added' : 'add')}
                  </Button>
                </Row>
              );
            })}
          </Rows>
        )
      }
    </PagedList>
  );
}
