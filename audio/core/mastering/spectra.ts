import { powerToDb } from '../decibels.js';
import type { AudioProfile } from '../meters/profile.js';
import { BAND_FREQUENCIES_HZ, loudnessWeight } from '../meters/spectrum.js';
import { hundredth, sum } from '../statistics.js';
import { toneDb } from '../tone/reference-match.js';
import type { Shaping } from '../tone/toward-reference.js';
import type { MasterSpectra } from './report.js';

const SPECTRUM_FLOOR_DB = -100;
const rounded = (values: number[]): number[] => values.map(hundredth);

function atUnitLoudness(levelsDb: number[]): number[] {
  const loudnessDb = powerToDb(
    sum(levelsDb.map((level, band) => 10 ** (level / 10) * loudnessWeight(BAND_FREQUENCIES_HZ[band]))),
  );
  return rounded(levelsDb.map((level) => Math.max(SPECTRUM_FLOOR_DB, level - loudnessDb)));
}

export function spectraOf(
  song: AudioProfile,
  plan: Pick<Shaping, 'goalDb' | 'curves'>,
  master: AudioProfile,
): MasterSpectra {
  return {
    frequenciesHz: rounded(BAND_FREQUENCIES_HZ),
    songDb: atUnitLoudness(toneDb(song)),
    goalDb: atUnitLoudness(plan.goalDb),
    masterDb: atUnitLoudness(toneDb(master)),
    midEqDb: rounded(plan.curves.midDb),
    sideEqDb: rounded(plan.curves.sideDb),
  };
}
