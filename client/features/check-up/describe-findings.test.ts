import { describe, expect, test, vi } from 'vitest';
import { finding, FINDING_CODES } from '../../../audio/core/diagnosis/findings';
import { CHANGE_KINDS } from '../../../audio/core/tone/account';
import { i18next } from '../../i18n/language';
import { describeChange, findingAdvice, findingMeasure, findingName, verdict } from './describe-findings';

vi.hoisted(() => {
  vi.stubGlobal('localStorage', { getItem: () => null });
  vi.stubGlobal('document', { documentElement: {} });
  vi.stubGlobal('navigator', { languages: ['ko'] });
});

const place = { fromHz: 250, toHz: 2500, atHz: 1234 };

describe.each(['ko', 'en'])('in %s', (language) => {
  test('every finding and change is a whole sentence with its amount', async () => {
    await i18next.changeLanguage(language);
    const findings = FINDING_CODES.map((code) => finding(code, 4.2, place));
    const changes = CHANGE_KINDS.filter((kind) => kind !== 'POLARITY').map((kind) => ({
      kind,
      ...place,
      amountDb: -4.2,
    }));
    const measures = [...findings.map(findingMeasure), ...changes.map(describeChange)];
    for (const sentence of measures) expect(sentence).toMatch(/ 4\.2 dB/);
    for (const sentence of [...measures, ...findings.map(findingAdvice), ...FINDING_CODES.map(findingName)]) {
      expect(sentence).not.toContain('{{');
      expect(/[가-힣]/.test(sentence)).toBe(language === 'ko');
    }
  });
});

test('a sentence gives the side, the direction and the moment', async () => {
  await i18next.changeLanguage('en');
  expect(findingMeasure(finding('LOPSIDED', 5, { side: 'right' }))).toBe(
    'The right side is 5.0 dB louder than the other.',
  );
  expect(findingMeasure(finding('SIBILANT', 5, { ...place, atSeconds: 83.4 }))).toMatch(/Listen at 1:23\.$/);
  expect(describeChange({ kind: 'BALANCE', ...place, amountDb: -5 })).toBe('Moved the balance 5.0 dB to the left.');
  expect(describeChange({ kind: 'EQ', ...place, amountDb: 2 })).toBe('Lifted 250 Hz–2.5 kHz by up to 2.0 dB.');
});

test('the verdict is all clear only where nothing went unchecked', async () => {
  await i18next.changeLanguage('en');
  expect(verdict({ findings: [], checked: [1, 2], unchecked: [] })).toBe('2 checks found no fault.');
  expect(verdict({ findings: [], checked: [1, 2], unchecked: [3] })).toContain('1 check could not be made');
  expect(verdict({ findings: [], checked: [], unchecked: [3] })).toBe('This file could not be checked.');
});
