import { expect, test } from 'vitest';
import { loadKernels } from '../../node/kernels.js';
import { thirdOctavesDb } from '../../testing/damage.js';
import { chunksOf, collect, song } from '../../testing/signals.js';
import { createDynamicEqBand } from '../effects/dynamic-eq/definition.js';
import { profileStream } from '../meters/profile.js';
import { applyTone } from '../tone/apply.js';
import { toneOf } from './common-tone.js';
import { fitTone } from './fit-tone.js';
import { planAlone } from './plan.js';

test("what a dynamic repair takes from the treble is made up, so the song still has the album's tone", async () => {
  const [kernels, music, sampleRateHz] = [loadKernels(), song({ seconds: 3 }), 44_100];
  const open = () => chunksOf(kernels, music);
  const { profile } = await profileStream(kernels, open(), { sampleRateHz, channels: 2, repairedSamples: 0 });
  const alone = {
    ...planAlone(profile, { genre: 'pop', strength: 0, targetLufs: -14, ceilingDbtp: -1 }, null),
    dynamicBands: [createDynamicEqBand({ freq: 8000, gain: -5, threshold: -80 })],
  };
  async function worstChangeDb(plan) {
    const [left] = await collect(applyTone(kernels, open(), sampleRateHz, plan));
    const [before, after] = [music[0], left].map((samples) => thirdOctavesDb(samples, sampleRateHz).slice(3));
    const changesDb = after.map((level, band) => level - before[band]);
    return Math.max(...changesDb) - Math.min(...changesDb);
  }
  const plan = await fitTone(kernels, open, { song: profile, alone, goal: toneOf(profile), strength: 1, sampleRateHz });
  expect(await worstChangeDb(alone)).toBeGreaterThan(4);
  expect(await worstChangeDb(plan)).toBeLessThan(0.7);
});
