import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSettings, SETTINGS } from './settings.js';

test('the manual lists every setting', () => {
  const manual = readFileSync('docs/operating.md', 'utf8');
  expect(Object.keys(SETTINGS.shape).filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

test('an empty variable is an unset one', () => {
  expect(readSettings({ PORT: '', DATABASE_URL: '' })).toEqual(readSettings({}));
});
