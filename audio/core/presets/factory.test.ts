import { expect, test } from 'vitest';
import { loadKernels } from '../../node/kernels.js';
import { peakOf, rmsDb, runThrough, song } from '../../testing/signals.js';
import { Chain } from '../effects/chain.js';
import { chainSchema } from '../effects/schema.js';
import { SHARE_CATEGORIES } from './categories.js';
import { FACTORY_PRESETS } from './factory.js';

const kernels = loadKernels();
const music = song({ seconds: 2, gain: 0.45 });

test('there are at least 40, in every category, each with a key of its own', () => {
  expect(new Set(FACTORY_PRESETS.map(({ key }) => key)).size).toBe(FACTORY_PRESETS.length);
  expect(FACTORY_PRESETS.length).toBeGreaterThanOrEqual(40);
  expect(new Set(FACTORY_PRESETS.map(({ category }) => category))).toEqual(new Set(SHARE_CATEGORIES));
});

test.each(FACTORY_PRESETS)('$key is valid, and neither clips nor silences a loud mix', ({ fxChain }) => {
  const chain = new Chain(kernels, 44_100, chainSchema.parse(fxChain));
  const [left] = runThrough(kernels, chain, music);
  chain.dispose();
  expect(peakOf(left)).toBeLessThan(0.9);
  expect(rmsDb(left) - rmsDb(music[0])).toBeGreaterThan(-15);
});

test('each has its whole wording in English', () => {
  expect(JSON.stringify(FACTORY_PRESETS.map(({ english }) => english))).not.toMatch(/[가-힣]/);
});
