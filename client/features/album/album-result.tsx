import { useQuery } from '@apollo/client/react';
import { Badge, Box, Button, Flex, HStack, Image, Stack, Text } from '@chakra-ui/react';
import { AudioLines, Download, Pencil } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import { cutSecondsOf, UNCUT } from '../../../audio/core/album/album';
import { saveFile } from '../../api/kakao-talk';
import { CodedError } from '../../api/read-error';
import { useAction } from '../../api/use-action';
import { wakeAudio } from '../../audio/player';
import { Banner } from '../../controls/banner';
import { Unloaded } from '../../controls/load-states';
import { Panel } from '../../controls/page';
import { ToolButton } from '../../controls/tool-button';
import { ToolColumns } from '../../controls/tool-layout';
import { formatDuration, formatNumber, formatSigned } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { FINGER_SIZED } from '../../shell/theme';
import { DownloadList } from '../jobs/download-list';
import type { Job } from '../jobs/job';
import { ResultHeader } from '../jobs/result-header';
import { ComparePlayer, type Version } from '../player/compare-player';
import { useCover } from '../tags/cover-field';
import { ProblemList } from '../tags/problem-list';
import { texts as tagTexts } from '../tags/texts';
import { failureOf } from './album-progress';
import { ALBUM, type AlbumSong, fetchAlbum } from './album-state';
import { SongGap } from './song-gap';
import { texts } from './texts';
import type { TransitionSide } from './transition';
import { TransitionButton } from './transition-button';

type Output = NonNullable<AlbumSong['output']>;

/** The mix as it was trimmed, so that the two play in step. */
function versionsOf({ source, choices }: AlbumSong, output: Output): Version[] {
  const master = { label: texts.t('master'), audio: output };
  if (!source) return [master];
  const { startSeconds } = choices;
  const durationSeconds = cutSecondsOf({ ...choices, endSeconds: choices.endSeconds ?? null }, source.durationSeconds);
  const [from, to] = [startSeconds, startSeconds + durationSeconds].map(
    (seconds) => (source.waveform.length * seconds) / source.durationSeconds,
  );
  const gap = Array<number>(Math.round(((to - from) * choices.gapSeconds) / durationSeconds)).fill(0);
  const audio = { ...source, startSeconds, durationSeconds, waveform: [...source.waveform.slice(from, to), ...gap] };
  return [{ label: texts.t('mix'), audio }, master];
}

function sideOf({ id, waveform, durationSeconds }: Output, edge: 'start' | 'end'): TransitionSide {
  const silentPoints = (edge === 'start' ? waveform : waveform.toReversed()).findIndex((peak) => peak > 0);
  return { ...UNCUT, audioId: id, silentSeconds: (durationSeconds * Math.max(0, silentPoints)) / waveform.length };
}

interface SongResultProps {
  jobId: string;
  song: AlbumSong;
  isHeard: boolean;
  onHear: (isHeard: boolean) => void;
}

function SongResult({ jobId, song, isHeard, onHear }: SongResultProps): ReactNode {
  const t = useTexts(texts);
  const { number, output, report } = song;
  const title = song.tags.title ?? '';
  // The link is asked for again, as the one on the page may have expired.
  const [save, isSaving] = useAction(async () => {
    const [file] = (await fetchAlbum(jobId)).album!.songs[number - 1].downloads;
    if (!file) throw new CodedError('DOWNLOAD_FAILED');
    saveFile(file.url);
  });
  const figures = output &&
    report && [
      formatDuration(output.durationSeconds),
      `${formatNumber(output.integratedLufs ?? 0)} LUFS`,
      `${formatSigned(output.truePeakDbtp ?? 0)} dBTP`,
      t('toneFigure', { before: formatNumber(report.toneBeforeDb), after: formatNumber(report.toneAfterDb) }),
    ];
  return (
    <Stack borderWidth="1px" borderRadius="l2" py="3" ps="4" pe="2" gap="4">
      <Flex align="center" gap="3">
        <Text width="5" fontSize="sm" fontWeight="semibold" color="fg.subtle" children={number} />
        <Stack flex="1" minWidth="0" gap="0.5">
          <HStack wrap="wrap" gapY="1">
            <Text fontWeight="semibold" children={title} />
            {song.downloads.length > 1 && <Badge colorPalette="gray">Inst.</Badge>}
            {song.isReused && <Badge colorPalette="gray" children={t('reused')} />}
            {report?.stoppedShort && (
              <Badge colorPalette="orange" children={t('stoppedShort', { lufs: formatNumber(report.targetLufs) })} />
            )}
          </HStack>
          <Flex gapX="3" wrap="wrap" fontSize="sm" color={figures ? 'fg.muted' : 'fg.error'}>
            {figures ? figures.map((figure) => <Text key={figure} children={figure} />) : failureOf(song)}
          </Flex>
        </Stack>
        {output && (
          <HStack gap="0" css={FINGER_SIZED}>
            <ToolButton
              label={t('hear', { title })}
              icon={AudioLines}
              isOn={isHeard}
              onClick={() => onHear(!isHeard)}
            />
            <ToolButton label={t('getSong', { title })} icon={Download} loading={isSaving} onClick={() => save()} />
          </HStack>
        )}
      </Flex>
      {output && isHeard && (
        <Box pe="2">
          <ComparePlayer versions={versionsOf(song, output)} autoPlay />
        </Box>
      )}
    </Stack>
  );
}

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
