import { drumMasks, instrumentMasks, type Parts, splitByMasks } from './masks.js';
import { addInto, type StereoSamples } from './segments.js';
import { REST_STEMS, STEM_SETS, type StemCount, type StemId } from './stems.js';
import type { SegmentStft } from './stft.js';

export interface StemPlan {
  /** The stems that signal processing shapes. */
  estimated: StemId[];
  /** One segment of each source to one of each stem, in the set's order. It reuses the sources' memory. */
  split(sources: Parts): StereoSamples[];
}

/** How a set of stems is made from the sources at hand. */
export function planStems(stft: SegmentStft, sourceIds: readonly string[], count: StemCount): StemPlan {
  const stems = STEM_SETS[count];
  const rest = REST_STEMS[count];
  const splitsDrums = stems.includes('kick');
  const missing = (['guitar', 'piano', 'synth'] as const).filter(
    (id) => stems.includes(id) && id !== rest && !sourceIds.includes(id),
  );
  const estimated: StemId[] = missing.length ? [...missing, rest] : [];
  if (splitsDrums) estimated.push('kick', 'snare', 'hihat');

  function missingMasks(spectrum: Float32Array): Record<string, Float32Array> {
    const masks = instrumentMasks(spectrum);
    return Object.fromEntries(missing.map((id) => [id, masks[id]]));
  }

  function split(sources: Parts): StereoSamples[] {
    const { drums, ...others } = sources;
    const parts: Parts = {
      ...others,
      ...(splitsDrums ? splitByMasks(stft, drums!, drumMasks, 'snare') : { drums }),
      ...(missing.length ? splitByMasks(stft, sources.other!, missingMasks, 'other') : {}),
    };
    for (const [id, part] of Object.entries(parts)) {
      if (stems.includes(id as StemId)) continue;
      if (parts[rest]) addInto(parts[rest], part);
      else parts[rest] = part;
    }
    return stems.map((id) => parts[id]!);
  }
  return { estimated, split };
}
