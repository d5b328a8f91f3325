import { Box, Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { usePlayer } from '../../audio/use-player';
import { Waveform } from '../../controls/graphics/waveform';
import type { AudioSummaryFragment } from '../../generated/graphql';
import { PlayControl } from '../player/play-control';
import { Playhead } from '../player/playhead';
import type { DraftSong } from './draft';

/** The file as it is, with what is cut away dimmed. */
export function CutWaveform({ song, audio }: { song: DraftSong; audio: AudioSummaryFragment }): ReactNode {
  const player = usePlayer([audio]);
  const { durationSeconds } = audio;
  const x = (seconds: number): number => (100 * seconds) / durationSeconds;
  const [start, end] = [song.startSeconds, Math.min(song.endSeconds ?? Infinity, durationSeconds)];
  const corners = [
    [0, 0],
    [x(start + song.fadeInSeconds), 0],
    [x(start), 100],
    [x(end), 100],
    [x(end - song.fadeOutSeconds), 0],
    [100, 0],
    [100, 100],
    [0, 100],
  ];
  return (
    <Flex align="center" gapX="4" gapY="2" wrap="wrap">
      <PlayControl player={player} durationSeconds={durationSeconds} />
      <Box flex="1 1 14rem">
        <Playhead player={player} durationSeconds={durationSeconds}>
          <Waveform peaks={audio.waveform} heightPx={64} />
          <Box
            position="absolute"
            inset="0"
            bg="bg.subtle"
            opacity={0.8}
            style={{ clipPath: `polygon(${corners.map(([x, y]) => `${x}% ${y}%`).join()})` }}
          />
        </Playhead>
      </Box>
    </Flex>
  );
}
