import { expect, test } from 'vitest';
import { sharedGainText } from './shared-gain';

test('a shared gain is told in either direction, and in full', () => {
  expect([0, -0.03, 14.27].map(sharedGainText)).toEqual([
    ['sumExact', { gainDb: 0 }],
    ['sumLowered', { gainDb: 0.03 }],
    ['sumRaised', { gainDb: 14.27 }],
  ]);
});
