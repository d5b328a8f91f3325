import type { ReactNode } from 'react';
import type { Controllable } from '../../audio/player';
import { usePlayerState } from '../../audio/use-player';
import { SeekArea } from '../../controls/graphics/waveform';
import { useTexts } from '../../i18n/texts';
import { texts } from './texts';

interface PlayheadProps {
  player: Controllable;
  durationSeconds: number;
  /** The waveforms under it, which do not render again as it moves. */
  children: ReactNode;
}

export function Playhead({ player, ...area }: PlayheadProps): ReactNode {
  const t = useTexts(texts);
  const { positionSeconds } = usePlayerState(player);
  return (
    <SeekArea
      label={t('position')}
      positionSeconds={positionSeconds}
      onSeek={(seconds) => player.seek(seconds)}
      {...area}
    />
  );
}
