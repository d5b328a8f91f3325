import { Badge, Box, Flex, HStack, Stack, Text } from '@chakra-ui/react';
import { AudioLines, Download } from 'lucide-react';
import { type ReactNode } from 'react';
import { cutSecondsOf, UNCUT } from '../../../audio/core/album/album';
import { saveFile } from '../../api/kakao-talk';
import { CodedError } from '../../api/read-error';
import { useAction } from '../../api/use-action';
import { ToolButton } from '../../controls/tool-button';
import { formatDuration, formatNumber, formatSigned } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { FINGER_SIZED } from '../../shell/theme';
import { ComparePlayer, type Version } from '../player/compare-player';
import { failureOf } from './album-progress';
import { type AlbumSong, fetchAlbum } from './album-state';
import { texts } from './texts';
import type { TransitionSide } from './transition';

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

export function sideOf({ id, waveform, durationSeconds }: Output, edge: 'start' | 'end'): TransitionSide {
  const silentPoints = (edge === 'start' ? waveform : waveform.toReversed()).findIndex((peak) => peak > 0);
  return { ...UNCUT, audioId: id, silentSeconds: (durationSeconds * Math.max(0, silentPoints)) / waveform.length };
}

interface SongResultProps {
  jobId: string;
  song: AlbumSong;
  isHeard: boolean;
  onHear: (isHeard: boolean) => void;
}

export function SongResult({ jobId, song, isHeard, onHear }: SongResultProps): ReactNode {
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
