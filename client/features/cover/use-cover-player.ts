import { useMemo } from 'react';
import { arrangeCover, takeClip, withRawTakes } from '../../../audio/core/cover/arrange';
import type { CoverControls } from '../../../audio/core/cover/plan';
import { createTrack } from '../../../audio/core/mixer/arrangement';
import { type ArrangementPlayer, useArrangementPlayer } from '../vocal/arrangement-player';
import { type TunedVoice, useSettled } from '../vocal/use-tuning';
import type { FinishedCover } from './finished-cover';

/** A new tuning is streamed in silence for this long before it takes over, so that the voice does not drop out. */
const WARM_UP_MS = 200;

/** Plays the cover as the job would render it with these controls, or with the takes as they were sung. */
export function useCoverPlayer(
  cover: FinishedCover,
  controls: CoverControls,
  tuned: TunedVoice[],
  isRaw: boolean,
): ArrangementPlayer | undefined {
  const heard = useSettled(tuned, WARM_UP_MS);
  return useArrangementPlayer(
    useMemo(() => {
      const { plan, bus, backing } = cover;
      const raws = cover.takes.map(({ raw }) => raw);
      const mix = arrangeCover(plan, controls, { backing: backing.id, voices: heard.map(({ id }) => id) }, bus);
      const { tracks, ...rest } = withRawTakes(
        mix,
        plan,
        controls,
        raws.map(({ id }) => id),
        isRaw,
      );
      const next = tuned === heard ? [] : tuned;
      const warmUps = next.map(({ id }, index) => {
        const clip = takeClip(`next-${index}`, id, plan.takes[index].offsetSeconds + controls.timingSeconds, 0);
        return createTrack({ id: clip.id, volume: 0, clips: [clip] });
      });
      return {
        arrangement: { ...rest, tracks: [...tracks, ...warmUps] },
        audios: [backing, ...raws, ...heard, ...next],
      };
    }, [cover, controls, tuned, heard, isRaw]),
  );
}
