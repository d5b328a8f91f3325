import { readFileSync } from 'node:fs';
import { buildSchema, DangerousChangeType, findBreakingChanges, findDangerousChanges } from 'graphql';
import { expect, test } from 'vitest';
import { KEPT_VERSIONS, readKept } from './testing/kept.js';

const current = readFileSync('schema.graphql', 'utf8');

/** A changed default alters what an old program gets, too. */
function breaksOf(released, next) {
  const schemas = [buildSchema(released), buildSchema(next)];
  const defaults = findDangerousChanges(...schemas).filter(
    ({ type }) => type === DangerousChangeType.ARG_DEFAULT_VALUE_CHANGE,
  );
  return [...findBreakingChanges(...schemas), ...defaults].map(({ description }) => description);
}

test.each(KEPT_VERSIONS)('schema.graphql breaks no program written against %s', (version) => {
  expect(breaksOf(readKept(version, 'schema.graphql'), current)).toEqual([]);
});

test('a renamed field and a changed default are caught', () => {
  const changed = current.replace('downloadUrl:', 'link:').replace('points: Int! = 800', 'points: Int! = 9');
  expect(breaksOf(current, changed)).toEqual([
    expect.stringContaining('downloadUrl'),
    expect.stringContaining('points'),
  ]);
});
