import { expect, test } from 'vitest';
import { whatToFix, whatWasDone } from './findings';

const frequenciesHz = [40, 100, 400, 1000, 4000, 10_000];
const report = (changes, midEqDb = [0, 0, 0, 0, 0, 0]) => ({
  before: { integratedLufs: -14 },
  after: { integratedLufs: -14.2 },
  stoppedShort: false,
  widthBeforeDb: null,
  widthAfterDb: null,
  compressionDb: 0,
  limitingDb: 0.2,
  spectra: { frequenciesHz, midEqDb },
  warnings: [],
  ...changes,
});

test('claims no work where next to none was done', () => {
  expect(whatWasDone(report({})).map(({ key }) => key)).toEqual(['sameLoudness', 'sameTone', 'notLimited']);
  expect(whatToFix(report({}))).toEqual([{ key: 'nothingToFix' }]);
});

test('names the largest boost and cut, and sends only heavy work back to the mix', () => {
  const changes = {
    after: { integratedLufs: -9 },
    widthBeforeDb: -6,
    widthAfterDb: -9,
    limitingDb: 7,
    warnings: ['CLIPPED'],
  };
  const heavy = report(changes, [-1, -5, -2, 0, 1.5, 3]);
  expect(whatWasDone(heavy)).toEqual([
    { key: 'louder', db: 5 },
    { key: 'boosted', band: 'high', db: 3 },
    { key: 'cut', band: 'low', db: -5 },
    { key: 'narrower', db: -3 },
    { key: 'limited', db: 7 },
  ]);
  expect(whatToFix(heavy)).toEqual([
    { key: 'warning.CLIPPED' },
    { key: 'fixExcess', band: 'low' },
    { key: 'fixPeaks' },
  ]);
});

test('says first that it stopped short', () => {
  expect(whatWasDone(report({ stoppedShort: true }))[0].key).toBe('stoppedShort');
});
