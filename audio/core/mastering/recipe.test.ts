import { expect, test } from 'vitest';
import { FAULTS, profileOf, scaled, soundMix } from '../diagnosis/testing/mixes.js';
import { createArrangement } from '../mixer/arrangement.js';
import { arrangementSchema } from '../mixer/schema.js';
import { planTone } from '../tone/plan.js';
import { busOf, recipeOf } from './recipe.js';

const mix = await soundMix();
const STAGE = { slowGainsDb: [], inputGainDb: 6, ceilingDbtp: -1, releaseMs: 50, clipping: 0 };

test.each([
  ['RESONANCE', 1, 'master-notches', [1830]],
  ['HUM', 1, 'master-notches', [60, 120, 180]],
  // Far over full scale, as a float file can be, so that the threshold is too.
  ['BOOMY', 100, 'master-dynamics', [140]],
])('a project takes the repair of %s on its master bus', async (code, gain, effectId, cutsHz) => {
  const profile = await profileOf(scaled(FAULTS[code](mix), gain));
  const plan = planTone(profile, { genre: 'pop' }, { strength: 1, targetLufs: null, ceilingDbtp: -1 });
  const { master } = arrangementSchema.parse(createArrangement([], busOf(recipeOf(plan, STAGE, profile))));
  const { bands } = master.fxChain.find(({ id }) => id === effectId).settings;
  expect(bands.map(({ freq }, at) => freq / cutsHz[at])).toEqual(cutsHz.map(() => expect.closeTo(1, 0)));
  expect(bands.filter(({ gain }) => gain >= 0)).toEqual([]);
});
