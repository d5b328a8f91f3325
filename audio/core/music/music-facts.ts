import type { Tape } from '../tape/tape.js';
import { GlideCounter } from './glides.js';
import { guessKey, type Harmony, hearHarmony, type KeyGuess } from './harmony.js';
import { visitSpectra } from './slow-spectra.js';
import { guessTempo, ONSETS_PER_SECOND, type TempoGuess } from './tempo.js';
import { levelScaleOf, type MatchKernel } from './texture.js';

/** It survives JSON. */
export interface MusicFacts extends KeyGuess, TempoGuess, Pick<Harmony, 'shares' | 'tuningCents' | 'tuningConfidence'> {
  /** How much of the time partials glide together, as a voice's do, in the 20 seconds that have the most. */
  glideShare: number;
}

const SIZE = 512;
const BINS = 224;

/** A recording's key, tuning and tempo. */
export function hearMusic(tape: Tape, harmony = hearHarmony(tape)): MusicFacts {
  const { matchCompress } = tape.kernels.exports<MatchKernel>();
  const scale = levelScaleOf(tape, SIZE);
  const glides = new GlideCounter();
  const rises: number[] = [];
  let [levels, before] = [tape.kernels.floats(BINS), tape.kernels.floats(BINS)];
  // Each octave counts about alike, or the cymbals would outvote the kick.
  const weights = Float32Array.from({ length: BINS }, (_, bin) => 1 / (bin + 6));
  visitSpectra(tape, { size: SIZE, perSecond: ONSETS_PER_SECOND }, ({ powers }) => {
    matchCompress(powers.pointer, levels.pointer, BINS, scale);
    const [now, then] = [levels.view, before.view];
    let rise = 0;
    for (let bin = 1; bin < BINS; bin++) if (now[bin] > then[bin]) rise += weights[bin] * (now[bin] - then[bin]);
    rises.push(rise);
    [levels, before] = [before, levels];
    glides.listen(powers.view, SIZE);
  });
  levels.dispose();
  before.dispose();
  const { shares, tuningCents, tuningConfidence } = harmony;
  return {
    ...guessKey(harmony),
    ...guessTempo(rises),
    shares,
    tuningCents,
    tuningConfidence,
    glideShare: glides.share,
  };
}
