import { useQuery } from '@apollo/client/react';
import { Button } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';
import { MAX_ALBUM_SONGS } from '../../../audio/core/album/album';
import { PagedList } from '../../controls/paged-list';
import { NoRows, Row, Rows } from '../../controls/rows';
import { graphql } from '../../generated';
import type { ResultsForAlbumQuery } from '../../generated/graphql';
import { formatDateTime, formatDuration } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { formatLabel } from '../jobs/formats';
import { kindTexts } from '../jobs/kinds';
import { useHandOver } from '../jobs/use-hand-over';
import { VersionBadge } from '../jobs/version-badge';
import { fetchAudio } from '../upload/send-audio';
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
        status
        versionNumber
        outputFormat
        createdAt
        output {
          id
          durationSeconds
        }
        exports {
          id
          output {
            id
          }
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

type Result = ResultsForAlbumQuery['jobs']['items'][number];

export function ResultPicker({ editor }: { editor: AlbumEditor }): ReactNode {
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
          <Rows>{jobs.map((job) => job.output && <ResultRow key={job.id} job={job} editor={editor} />)}</Rows>
        )
      }
    </PagedList>
  );
}

function ResultRow({ job, editor: { draft, changeSongs } }: { job: Result; editor: AlbumEditor }): ReactNode {
  const t = useTexts(texts);
  const [addedId, setAddedId] = useState<string>();
  const [add, waiting] = useHandOver(job, async (audio) => {
    const { name: fileName, durationSeconds: fileSeconds } = await fetchAudio(audio.audioId);
    const song = newSong({ ...audio, fileName, fileSeconds });
    changeSongs((songs) => [...songs, song].slice(0, MAX_ALBUM_SONGS));
    setAddedId(audio.audioId);
  });
  const audioIds = [addedId, ...[job, ...job.exports].map(({ output }) => output?.id)];
  const isAdded = draft.songs.some(({ audioId }) => audioId && audioIds.includes(audioId));
  const details = [
    kindTexts.t(`name.${job.kind}`),
    formatDuration(job.output!.durationSeconds),
    formatLabel(job.outputFormat),
    formatDateTime(job.createdAt),
  ];
  return (
    <Row title={job.title} badges={<VersionBadge job={job} />} details={details}>
      <Button
        size="sm"
        variant="subtle"
        aria-label={t('addNamed', { name: job.title })}
        disabled={isAdded || draft.songs.length >= MAX_ALBUM_SONGS}
        onClick={() => add()}
        {...waiting}
      >
        {t(isAdded ? 'added' : 'add')}
      </Button>
    </Row>
  );
}
