import { getNullableType, isEnumType, isInputObjectType, isListType, isNonNullType, typeFromAST } from 'graphql';

const SCALARS = { Int: 1, Float: 1, Boolean: true, DateTimeISO: '2026-01-01T00:00:00Z', Upload: Promise.resolve() };

function valueOf(wrapped) {
  const type = getNullableType(wrapped);
  if (isListType(type)) return [];
  if (isEnumType(type)) return type.getValues()[0].name;
  if (!isInputObjectType(type)) return SCALARS[type.name] ?? 'x';
  const required = Object.values(type.getFields()).filter((field) => isNonNullType(field.type));
  return Object.fromEntries(required.map((field) => [field.name, valueOf(field.type)]));
}

/** The least that a variable of this type accepts. */
export const sampleOf = (schema, typeNode) => valueOf(typeFromAST(schema, typeNode));
