import { useQuery } from '@apollo/client/react';
import { Box, Button, Image, Text } from '@chakra-ui/react';
import { Pencil } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import { wakeAudio } from '../../audio/player';
import { Banner } from '../../controls/banner';
import { Unloaded } from '../../controls/load-states';
import { Panel } from '../../controls/page';
import { ToolColumns } from '../../controls/tool-layout';
import { useTexts } from '../../i18n/texts';
import { DownloadList } from '../jobs/download-list';
import type { Job } from '../jobs/job';
import { ResultHeader } from '../jobs/result-header';
import { useCover } from '../tags/cover-field';
import { ProblemList } from '../tags/problem-list';
import { texts as tagTexts } from '../tags/texts';
import { ALBUM } from './album-state';
import { SongGap } from './song-gap';
import { sideOf, SongResult } from './song-result';
import { texts } from './texts';
import { TransitionButton } from './transition-button';

interface AlbumResultProps {
  job: Job;
  onRevise: () => void;
  onStartOver: () => void;
}

export function AlbumResult({ job, onRevise, onStartOver }: AlbumResultProps): ReactNode {
  const t = useTexts(texts);
  const query = useQuery(ALBUM, { variables: { id: job.id }, fetchPolicy: 'no-cache' });
  const album = query.data?.job.album;
  const cover = useCover(album?.coverId);
  const [heardNumber, setHeardNumber] = useState<number>();
  if (!album) return <Unloaded query={query} />;
  const { songs, refundedCredits: count } = album;
  const failed = songs
    .filter(({ status }) => status === 'FAILED')
    .map(({ number, tags }) => `${number}. ${tags.title}`);
  function hear(number?: number): void {
    setHeardNumber(number);
    // The player reports it, if this fails again.
    wakeAudio().catch(() => undefined);
  }

  const side = (
    <>
      <Panel>
        {cover && (
          <Image
            src={cover.thumbnailUrl}
            alt={tagTexts.t('cover')}
            maxWidth="xs"
            width="full"
            mx="auto"
            aspectRatio="1"
            objectFit="contain"
            borderRadius="l2"
          />
        )}
        <Text fontSize="sm" color="fg.muted" children={`${t('zipHolds')} ${t('reviseHint')}`} />
        <Button variant="subtle" onClick={onRevise}>
          <Pencil />
          {t('revise')}
        </Button>
      </Panel>
      <Panel title={tagTexts.t('check')}>
        <ProblemList problems={album.problems} />
      </Panel>
    </>
  );
  return (
    <>
      <Panel css={{ '& > :first-of-type': { pb: '0', borderBottomWidth: '0' } }}>
        <ResultHeader job={job} message={t(failed.length ? 'donePartly' : 'done')} onStartOver={onStartOver} />
        {failed.length > 0 && (
          <Banner
            borderRadius="l2"
            text={`${t('failedSongs', { titles: failed.join(', ') })} ${count ? t('refunded', { count }) : ''}`}
          />
        )}
        <DownloadList job={job} />
      </Panel>
      <ToolColumns side={side}>
        <Panel title={t('songs')}>
          <Box>
            {songs.map((song, at) => {
              const { number, output, runsIntoNext, choices } = song;
              const next = songs.at(at + 1);
              return (
                <Fragment key={number}>
                  <SongResult
                    jobId={job.id}
                    song={song}
                    isHeard={number === heardNumber}
                    onHear={(isHeard) => hear(isHeard ? number : undefined)}
                  />
                  {next && (
                    <SongGap isJoined={runsIntoNext}>
                      {output && next.output && (
                        <>
                          <TransitionButton
                            number={number}
                            before={sideOf(output, 'end')}
                            after={sideOf(next.output, 'start')}
                          />
                          <Text fontSize="xs" color="fg.subtle">
                            {runsIntoNext
                              ? t('joined')
                              : choices.gapSeconds > 0 && t('gap', { seconds: choices.gapSeconds })}
                          </Text>
                        </>
                      )}
                    </SongGap>
                  )}
                </Fragment>
              );
            })}
          </Box>
          <Text fontSize="xs" color="fg.subtle" children={t('toneFigureHint')} />
        </Panel>
      </ToolColumns>
    </>
  );
}
