import { CombinedGraphQLErrors, ServerError, ServerParseError } from '@apollo/client';
import { AudioError } from '../../audio/core/audio-error';

/** A failure with a code that `error-texts/` knows: a failed job's, or one that the client finds itself. */
export class CodedError extends Error {
  constructor(
    readonly code: string,
    readonly details: Record<string, unknown> = {},
  ) {
    super(code);
  }
}

export function readError(error: unknown): CodedError {
  if (error instanceof CodedError) return error;
  if (error instanceof AudioError) return new CodedError(error.code, error.details);
  if (CombinedGraphQLErrors.is(error)) {
    const { code, details, ...rest } = error.errors[0].extensions ?? {};
    return new CodedError(String(code), { ...rest, ...(details as object) });
  }
  if (ServerError.is(error) || ServerParseError.is(error)) return new CodedError('HTTP', { status: error.statusCode });
  // Each browser's fetch has its own words for a network that is down. Any other TypeError is a fault of ours.
  const isOffline = error instanceof TypeError && /fetch|network|^load failed/i.test(error.message);
  return new CodedError(isOffline ? 'NETWORK' : 'UNKNOWN');
}
