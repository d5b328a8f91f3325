// How near an automatic mix comes to the balance that an artist's own stems carry.
import { mean, median } from '../audio/core/statistics.js';
import { mixSession, type SessionMix } from '../audio/core/automix/session/mix-session.js';
import type { ProfiledStem } from '../audio/core/automix/stems.js';
import { randomSource } from '../audio/testing/signals.js';

const TRIALS = 8;
const RANGES_DB = [6, 12];

/** The profile that the file would have at another gain, in all that mixing reads of it. */
function withGain(stem: ProfiledStem, gainDb: number): ProfiledStem {
  const { stepPowers, bands, analysis } = stem.profile;
  const scaled = (powers: number[]): number[] => powers.map((power) => power * 10 ** (gainDb / 10));
  const profile = {
    ...stem.profile,
    stepPowers: scaled(stepPowers),
    bands: { mid: scaled(bands.mid), side: scaled(bands.side) },
    analysis: { ...analysis, truePeakDbtp: (analysis.truePeakDbtp ?? 0) + gainDb },
  };
  return { ...stem, profile };
}

/** The mean distance of the stems' planned levels from the artist's, once the gain that they share is taken out. */
function missDb({ stems }: SessionMix, givenDbOf: (audioId: string) => number): number {
  const changesDb = stems.map(
    ({ audioId, steps: [step] }) => givenDbOf(audioId) + (step.type === 'balanced' ? step.gainDb : 0),
  );
  const sharedDb = median(changesDb);
  return mean(changesDb.map((changeDb) => Math.abs(changeDb - sharedDb)));
}

export function scoreBalance(stems: ProfiledStem[]): Record<string, string | number> {
  const random = randomSource(18);
  const asGiven = mixSession(stems, { genre: 'auto', balance: 'auto' });
  const row: Record<string, string | number> = {
    stems: stems.length,
    genre: asGiven.genre,
    'as given': `${asGiven.balance.assumed} (${asGiven.balance.spreadDb} dB)`,
    rebuild: +missDb(mixSession(stems, { genre: 'auto', balance: 'rebuild' }), () => 0).toFixed(1),
  };
  for (const rangeDb of RANGES_DB) {
    const missesDb = Array.from({ length: TRIALS }, () => {
      const gainsDb = new Map(stems.map(({ audioId }) => [audioId, rangeDb * random()]));
      const givenDbOf = (audioId: string): number => gainsDb.get(audioId)!;
      const scattered = stems.map((stem) => withGain(stem, givenDbOf(stem.audioId)));
      return missDb(mixSession(scattered, { genre: 'auto', balance: 'auto' }), givenDbOf);
    });
    row[`auto, ±${rangeDb} dB`] = +mean(missesDb).toFixed(1);
  }
  return row;
}
