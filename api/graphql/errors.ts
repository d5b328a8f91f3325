import { GraphQLError } from 'graphql';
import { QueryFailedError } from 'typeorm';
import { AudioError } from '../../audio/core/audio-error.js';
import type { App } from '../domain/app.js';
import { AppError, notFound } from '../domain/errors.js';
import { StorageError, storageFailureOf } from '../domain/storage/blob-store.js';

/** Input that PostgreSQL itself turns down, by SQLSTATE. */
const REFUSED_BY_DATABASE: Record<string, AppError> = {
  '22P02': notFound('id'),
  '22021': new AppError('BAD_INPUT', 'Text may not hold a NUL character.'),
  '22P05': new AppError('BAD_INPUT', 'Text may not hold a NUL character.'),
};

export const withCode = ({ message, nodes, source, positions }: GraphQLError, code: string): GraphQLError =>
  new GraphQLError(message, { nodes, source, positions, extensions: { code } });

function refusalOf(error: unknown): AppError | AudioError | undefined {
  if (error instanceof AppError || error instanceof AudioError) return error;
  if (error instanceof QueryFailedError) return REFUSED_BY_DATABASE[(error.driverError as { code: string }).code];
  if (error instanceof URIError && 'status' in error) return new AppError('BAD_REQUEST', error.message);
  if (error instanceof Error && 'expose' in error && error.expose) return new AppError('BAD_REQUEST', error.message);
  return storageFailureOf(error);
}

/** Gives every error a code, and keeps the inside of the server out of the message. */
export function toGraphQLError(error: unknown, app: App): GraphQLError {
  if (error instanceof GraphQLError) {
    // Without a path it is about the request's own text or variables, and says just what is wrong with them.
    if (!error.path || !error.originalError) return error.path ? internal(error, app) : error;
    const { message, extensions } = toGraphQLError(error.originalError, app);
    return new GraphQLError(message, { nodes: error.nodes, path: error.path, extensions });
  }
  const refusal = refusalOf(error);
  if (!refusal) return internal(error, app);
  if (refusal instanceof StorageError) app.log.error({ err: refusal.cause }, 'Storage failed');
  const { code, details } = refusal;
  return new GraphQLError(refusal.message, { extensions: { ...details, code, details } });
}

/** One shared query can fail thousands of subscribers with the same error. */
const logged = new WeakSet<object>();

function internal(error: unknown, app: App): GraphQLError {
  if (!logged.has(Object(error))) app.log.error({ err: error }, 'A request failed');
  logged.add(Object(error));
  return new GraphQLError('Something went wrong on the server.', { extensions: { code: 'INTERNAL_SERVER_ERROR' } });
}
