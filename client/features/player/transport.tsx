import { Box, Flex } from '@chakra-ui/react';
import { type ReactNode, useEffect } from 'react';
import type { Controllable } from '../../audio/player';
import { Waveform } from '../../controls/graphics/waveform';
import type { AudioSummaryFragment } from '../../generated/graphql';
import { PlayControl } from './play-control';
import { Playhead } from './playhead';

const USES_SPACE = 'input, select, textarea, button, [role=button], [role=dialog], [role=alertdialog], [role=menu]';

/** Play, clock and waveform on one line. The space bar plays and pauses, wherever it has no other job. */
export function Transport({
  player,
  audio,
}: {
  player: Controllable;
  audio: Pick<AudioSummaryFragment, 'durationSeconds' | 'waveform'>;
}): ReactNode {
  const { durationSeconds, waveform } = audio;

  useEffect(() => {
    const toggle = (event: KeyboardEvent): void => {
      if (event.code !== 'Space' || event.defaultPrevented || (event.target as Element).closest(USES_SPACE)) return;
      event.preventDefault();
      if (event.repeat) return;
      if (player.state.isPlaying) player.pause();
      else player.play();
    };
    addEventListener('keydown', toggle);
    return () => removeEventListener('keydown', toggle);
  }, [player]);

  return (
    <Flex align="center" gapX="5" gapY="3" wrap="wrap">
      <PlayControl player={player} durationSeconds={durationSeconds} />
      <Box flex="1 1 14rem" minWidth="0">
        <Playhead player={player} durationSeconds={durationSeconds}>
          <Waveform peaks={waveform} heightPx={52} />
        </Playhead>
      </Box>
    </Flex>
  );
}
