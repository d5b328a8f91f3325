import { Arg, ID } from 'type-graphql';

export const IdArg = (what: string, name = 'id'): ReturnType<typeof Arg> =>
  Arg(name, () => ID, { description: `The id of the ${what}.` });
