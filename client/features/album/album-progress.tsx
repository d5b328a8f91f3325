import { Badge, Flex, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { describeError } from '../../api/errors';
import { CodedError } from '../../api/read-error';
import { useLive } from '../../api/use-live';
import { Panel } from '../../controls/page';
import { ProgressBar } from '../../controls/progress-bar';
import { Rows } from '../../controls/rows';
import { graphql } from '../../generated';
import { useTexts } from '../../i18n/texts';
import type { AlbumSong } from './album-state';
import { texts } from './texts';

const ALBUM_PROGRESS = graphql(`
  subscription AlbumProgress($id: ID!) {
    jobUpdated(id: $id) {
      album {
        songs {
          number
          status
          progress
          isReused
          errorCode
          errorDetails
          tags {
            title
          }
          source {
            name
          }
        }
      }
    }
  }
`);

export const failureOf = ({ errorCode, errorDetails }: Pick<AlbumSong, 'errorCode' | 'errorDetails'>): string =>
  describeError(new CodedError(errorCode ?? 'UNKNOWN', errorDetails ?? {}));

export function AlbumProgress({ jobId }: { jobId: string }): ReactNode {
  const t = useTexts(texts);
  const songs = useLive(ALBUM_PROGRESS, { id: jobId }).data?.jobUpdated.album?.songs;
  if (!songs) return null;
  return (
    <Panel title={t('songs')} order="1">
      <Rows as="ol">
        {songs.map((song) => {
          const { number, status, progress } = song;
          const title = song.tags.title ?? song.source?.name ?? '';
          return (
            <Flex as="li" key={number} py="3" gap="3" align="center" fontSize="sm">
              <Text width="5" color="fg.subtle" children={number} />
              <Text flex="1" fontWeight="semibold" truncate children={title} />
              {status === 'RUNNING' && (
                <ProgressBar label={title} percent={progress} width={{ base: '24', md: '56' }} />
              )}
              {status === 'QUEUED' && <Text color="fg.subtle" children={t('waiting')} />}
              {status === 'COMPLETED' && <Badge children={t(song.isReused ? 'reused' : 'mastered')} />}
              {status === 'FAILED' && <Text flex="2" textAlign="end" color="fg.error" children={failureOf(song)} />}
            </Flex>
          );
        })}
      </Rows>
    </Panel>
  );
}
