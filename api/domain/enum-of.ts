import { registerEnumType } from 'type-graphql';

/** A GraphQL enum whose values are plain strings in the code and the database. */
export function enumOf<const Value extends string>(
  name: string,
  description: string,
  values: readonly Value[],
): { [Key in Value]: Key } {
  const members = Object.fromEntries(values.map((value) => [value, value])) as { [Key in Value]: Key };
  registerEnumType(members, { name, description });
  return members;
}
