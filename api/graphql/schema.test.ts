import { readFileSync } from 'node:fs';
import { buildSchema, isEnumType, isInputObjectType, isObjectType, isSpecifiedScalarType } from 'graphql';
import { expect, test } from 'vitest';
import { enforceAccess } from './access.js';
import { printedSchema, schema } from './schema.js';

test('schema.graphql is current (npm run schema)', () => {
  expect(readFileSync('schema.graphql', 'utf8')).toBe(printedSchema());
});

test('every type, field, argument and enum value has a description', () => {
  const types = Object.values(schema.getTypeMap()).filter(
    (type) => !type.name.startsWith('__') && !isSpecifiedScalarType(type),
  );
  const parts = types.flatMap((type) => [
    [type.name, type.description],
    ...(isObjectType(type) || isInputObjectType(type) ? Object.values(type.getFields()) : []).flatMap((field) => [
      [`${type.name}.${field.name}`, field.description],
      ...(field.args ?? []).map((argument) => [`${type.name}.${field.name}(${argument.name})`, argument.description]),
    ]),
    ...(isEnumType(type) ? type.getValues() : []).map((value) => [`${type.name}.${value.name}`, value.description]),
  ]);
  expect(parts.filter(([, description]) => !description).map(([name]) => name)).toEqual([]);
});

test('an operation with no access rule stops the server from starting', () => {
  expect(() => enforceAccess(buildSchema('type Query { secrets: String }'))).toThrow(
    'secrets declares no @Access rule',
  );
});
