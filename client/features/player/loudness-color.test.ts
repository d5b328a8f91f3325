import { expect, test } from 'vitest';
import { loudnessColor } from './loudness-color';

test('each boundary belongs to the louder colour', () => {
  const colors = [-14, -14.1, -16, -16.1, -23, -23.1, -Infinity].map(loudnessColor);
  expect(colors).toEqual(['red', 'yellow', 'yellow', 'green', 'green', 'blue', 'gray']);
});
