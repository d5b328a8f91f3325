import { readFileSync } from 'node:fs';
import { buildSchema, isInputObjectType, isObjectType, isSpecifiedScalarType } from 'graphql';
import { expect, test } from 'vitest';
import { enforceAccess } from './access.js';
import { printedSchema, schema } from './schema.js';

test('schema.graphql is current (npm run schema)', () => {
  expect(readFileSync('schema.graphql', 'utf8')).toBe(printedSchema());
});

test('every type and field has a description', () => {
  const roots = ['Query', 'Mutation', 'Subscription'];
  const types = Object.values(schema.getTypeMap()).filter(
    (type) => !type.name.startsWith('__') && !isSpecifiedScalarType(type),
  );
  const parts = types.flatMap((type) => [
    ...(roots.includes(type.name) ? [] : [[type.name, type.description]]),
    ...(isObjectType(type) || isInputObjectType(type) ? Object.values(type.getFields()) : []).map((field) => [
      `${type.name}.${field.name}`,
      field.description,
    ]),
  ]);
  expect(parts.filter(([, description]) => !description).map(([name]) => name)).toEqual([]);
});

test('an operation with no access rule stops the server from starting', () => {
  expect(() => enforceAccess(buildSchema('type Query { secrets: String }'))).toThrow(
    'secrets declares no @Access rule',
  );
});
