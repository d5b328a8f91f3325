import 'reflect-metadata';
import { type GraphQLSchema, lexicographicSortSchema, printSchema } from 'graphql';
import { buildSchemaSync, type ClassType, type PubSub } from 'type-graphql';
import { enforceAccess } from './access.js';
import * as resolvers from './resolvers.js';

export const schema: GraphQLSchema = enforceAccess(
  buildSchemaSync({
    resolvers: Object.values(resolvers) as unknown as [ClassType],
    // type-graphql insists on one, but every subscription brings its own stream from `watch`.
    pubSub: {} as PubSub,
  }),
);

export const printedSchema = (): string => `${printSchema(lexicographicSortSchema(schema))}\n`;
