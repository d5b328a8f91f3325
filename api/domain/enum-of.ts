import { registerEnumType } from 'type-graphql';

/** A GraphQL enum whose values are plain strings in the code and the database. `meanings` describes each. */
export function enumOf<Value extends string>(
  name: string,
  description: string,
  meanings: Record<Value, string>,
): { [Key in Value]: Key } {
  const entries = Object.entries<string>(meanings);
  const members: Record<string, string> = Object.fromEntries(entries.map(([value]) => [value, value]));
  const valuesConfig = Object.fromEntries(entries.map(([value, meaning]) => [value, { description: meaning }]));
  registerEnumType(members, { name, description, valuesConfig });
  return members as { [Key in Value]: Key };
}
