import type { ChainItem } from '../../effects/parameters.js';
import { type Arrangement, isBus, type Track } from '../../mixer/arrangement.js';
import { hundredth } from '../../statistics.js';

/** A return's effect, inserted in the track at about the wetness that its send gave. */
function insertsFor({ sends }: Track, buses: Track[]): ChainItem[] {
  return sends.flatMap(({ id, level }) => {
    const effect = buses.find((bus) => bus.id === id)?.fxChain.at(-1);
    const mix = effect?.type === 'Reverb' ? (2 * Math.atan(level)) / Math.PI : level / (1 + level);
    return effect ? ({ ...effect, id, settings: { ...effect.settings, mix: hundredth(mix) } } as ChainItem) : [];
  });
}

/** The nearest arrangement with no buses, sends, sidechains or automation, which is all that `Project.tracks` can express. */
export function flatten(arrangement: Arrangement): Arrangement {
  const buses = arrangement.tracks.filter(isBus);
  const tracks = arrangement.tracks
    .filter((track) => !isBus(track))
    .map((track) => {
      const own = track.fxChain.filter((item) => !track.sidechains.some(({ id }) => id === item.id));
      return {
        ...track,
        fxChain: [...own, ...insertsFor(track, buses)],
        outputId: null,
        sends: [],
        sidechains: [],
        automation: [],
      };
    });
  return { ...arrangement, tracks, master: { ...arrangement.master, limiter: true } };
}
