import { GraphQLScalarType } from 'graphql';

/** Services validate it, so that a bad setting is refused with a code and its path like any other input. */
export const FxChainScalar = new GraphQLScalarType({
  name: 'FxChain',
  description:
    'A list of effects as in a preset file: `[{ id, type, enabled, settings }]`. A setting left out takes its default.',
});
