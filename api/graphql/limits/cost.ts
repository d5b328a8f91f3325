import { type DocumentNode, getNullableType, GraphQLError, isLeafType, getNamedType, isListType } from 'graphql';
import { type ComplexityEstimator, getComplexity } from 'graphql-query-complexity';
import { MAX_TRACKS } from '../../../audio/core/mixer/arrangement.js';
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE } from '../../domain/paging.js';
import { withCode } from '../errors.js';
import { schema } from '../schema.js';
import { requireWithin } from './document.js';
import { checkInput } from './inputs.js';

const FIELDS_READING_BLOBS = [
  'waveform',
  'suggestedRole',
  'releaseProblems',
  'musicFacts',
  'melody',
  'alignment',
  'coverDoubts',
];
const BLOB_COST = 100;
const USUAL_LIST_LENGTH = 5;

const estimate: ComplexityEstimator = ({ field, args, childComplexity }) => {
  if (FIELDS_READING_BLOBS.includes(field.name)) return BLOB_COST;
  if (field.args.some(({ name }) => name === 'page')) {
    // A size out of range is the service's to refuse, by name.
    return 1 + childComplexity * Math.min(Math.max(args.page?.limit ?? DEFAULT_PAGE_SIZE, 1), MAX_PAGE_SIZE);
  }
  const isList = isListType(getNullableType(field.type)) && !isLeafType(getNamedType(field.type));
  if (!isList || field.name === 'items') return 1 + childComplexity;
  return 1 + childComplexity * (['tracks', 'audios'].includes(field.name) ? MAX_TRACKS : USUAL_LIST_LENGTH);
};

export interface Operation {
  /** Valid, and holding the operation that is named. */
  document: DocumentNode;
  operationName?: string | null;
  variables?: Record<string, unknown> | null;
}

export function costOf({ document, operationName, variables }: Operation): number {
  try {
    return getComplexity({
      schema,
      query: document,
      operationName: operationName ?? undefined,
      variables: variables ?? {},
      estimators: [estimate],
    });
  } catch (error) {
    throw error instanceof GraphQLError ? withCode(error, 'BAD_USER_INPUT') : error;
  }
}

/** The limits that depend on a request's variables. */
export function checkOperation(operation: Operation): void {
  checkInput('variables', operation.variables);
  requireWithin('cost', costOf(operation));
}
