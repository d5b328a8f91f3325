import { CombinedGraphQLErrors, makeVar, type TypedDocumentNode } from '@apollo/client';
import { addTypenameToDocument, print } from '@apollo/client/utilities';
import type { FormattedExecutionResult } from 'graphql';
import { setToken } from './apollo';
import { credentialHeaders } from './credentials';
import { CodedError, readError } from './read-error';
import { beginAttempt } from './send-once';

/** The shell asks before a page is left while this is above zero. */
export const uploadsUnderWay = makeVar(0);
/** These go on when their page is left, so only closing the tab asks first. */
export const lastingUploads = makeVar(0);

/** An upload that hangs fails as a lost connection, so that it can be tried again and holds up no other. */
const STALLED_MS = 60_000;
/** The server reads the whole file before it answers, and may have to wait its turn. */
const UNANSWERED_MS = 300_000;

export interface UploadOptions {
  signal?: AbortSignal;
  outlivesPage?: boolean;
  /** The share sent, from 0 to 1. */
  onProgress?: (share: number) => void;
}

/** Runs a mutation that takes `$file`, as a multipart request. Only XMLHttpRequest reports upload progress. */
export async function upload<Data, Variables extends { file: File }>(
  mutation: TypedDocumentNode<Data, Variables>,
  variables: Variables,
  { signal, outlivesPage, onProgress }: UploadOptions = {},
): Promise<Data> {
  signal?.throwIfAborted();
  const body = new FormData();
  // The answer may be written to the cache, which cannot match a fragment without its type.
  body.set(
    'operations',
    JSON.stringify({ query: print(addTypenameToDocument(mutation)), variables: { ...variables, file: null } }),
  );
  body.set('map', JSON.stringify({ file: ['variables.file'] }));
  body.set('file', variables.file);

  const request = new XMLHttpRequest();
  request.open('POST', '/graphql');
  request.responseType = 'json';
  const { name, size, lastModified } = variables.file;
  const attempt = beginAttempt([name, size, lastModified]);
  const headers = { ...credentialHeaders(), ...attempt.headers, 'apollo-require-preflight': 'true' };
  for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
  let stallTimer: ReturnType<typeof setTimeout> | undefined;
  const allow = (waitMs: number): void => {
    clearTimeout(stallTimer);
    stallTimer = setTimeout(() => request.abort(), waitMs);
  };
  allow(STALLED_MS);
  request.upload.onprogress = ({ loaded, total }) => {
    allow(loaded < total ? STALLED_MS : UNANSWERED_MS);
    onProgress?.(loaded / total);
  };
  signal?.addEventListener('abort', () => request.abort());
  const count = outlivesPage ? lastingUploads : uploadsUnderWay;
  count(count() + 1);
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(body);
  });
  clearTimeout(stallTimer);
  count(count() - 1);

  const result: FormattedExecutionResult | null = request.response;
  attempt.end(result);
  if (result?.errors) {
    const error = readError(new CombinedGraphQLErrors(result));
    if (error.code === 'UNAUTHENTICATED') void setToken(null);
    throw error;
  }
  if (!result?.data) throw new CodedError(request.status ? 'HTTP' : 'NETWORK', { status: request.status });
  return result.data as Data;
}
