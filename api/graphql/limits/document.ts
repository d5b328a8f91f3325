import {
  type DocumentNode,
  type FragmentDefinitionNode,
  GraphQLError,
  isExecutableDefinitionNode,
  Kind,
  Lexer,
  parse,
  type SelectionNode,
  type SelectionSetNode,
  Source,
  TokenKind,
  valueFromASTUntyped,
  visit,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { AppError } from '../../domain/errors.js';
import { REQUEST_LIMITS, type RequestLimit } from '../../domain/limits.js';
import { withCode } from '../errors.js';
import { checkInput } from './inputs.js';

/** In characters of source; a syntax tree takes about a hundred times that. */
const CACHE_SIZE = 256 * 1024;

const NESTING_STEPS: Partial<Record<TokenKind, number>> = { '{': 1, '[': 1, '}': -1, ']': -1 };

export function requireWithin(limit: RequestLimit, value: number): void {
  const max = REQUEST_LIMITS[limit];
  if (value <= max) return;
  throw new AppError('QUERY_TOO_COMPLEX', `The operation is past the ${limit} limit of ${max}.`, { limit, max });
}

function parseBounded(query: string): DocumentNode {
  requireWithin('documentLength', query.length);
  try {
    // The parser's own `maxTokens` cannot be told from a syntax error.
    const lexer = new Lexer(new Source(query));
    for (let count = 1, nesting = 0; lexer.advance().kind !== TokenKind.EOF; count++) {
      requireWithin('documentTokens', count);
      requireWithin('nesting', (nesting += NESTING_STEPS[lexer.token.kind] ?? 0));
    }
    return parse(query);
  } catch (error) {
    throw error instanceof GraphQLError ? withCode(error, 'GRAPHQL_PARSE_FAILED') : error;
  }
}

/** Walks each definition with its fragments spread out, and stops at the first limit, so a cycle or a bomb is cheap. */
function checkShape({ definitions }: DocumentNode): void {
  const fragments = new Map<string, FragmentDefinitionNode>();
  for (const node of definitions) if (node.kind === Kind.FRAGMENT_DEFINITION) fragments.set(node.name.value, node);
  const repeats = new Map<string, number>();
  let selections = 0;
  let aliases = 0;

  function count(node: SelectionNode, depth: number): void {
    requireWithin('selections', ++selections);
    if (node.kind === Kind.INLINE_FRAGMENT) return walk(node.selectionSet, depth);
    if (node.kind === Kind.FRAGMENT_SPREAD) {
      unreached.delete(fragments.get(node.name.value)!);
      return walk(fragments.get(node.name.value)?.selectionSet, depth);
    }
    const name = (node.alias ?? node.name).value;
    repeats.set(name, (repeats.get(name) ?? 0) + 1);
    requireWithin('repeats', repeats.get(name)!);
    requireWithin('depth', depth);
    if (node.alias) requireWithin('aliases', ++aliases);
    walk(node.selectionSet, depth + 1);
  }
  function walk(set: SelectionSetNode | undefined, depth: number): void {
    for (const node of set?.selections ?? []) count(node, depth);
  }

  // Validation reads unused fragments too.
  const executable = definitions.filter(isExecutableDefinitionNode);
  const isOperation = ({ kind }: { kind: Kind }): boolean => kind === Kind.OPERATION_DEFINITION;
  const unreached = new Set([...executable.filter(isOperation), ...executable]);
  for (const { selectionSet } of unreached) walk(selectionSet, 1);
}

function checkLiterals(document: DocumentNode): void {
  visit(document, {
    Argument: ({ name, value }) => checkInput(name.value, valueFromASTUntyped(value), 1),
    VariableDefinition: ({ variable, defaultValue }) =>
      defaultValue && checkInput(variable.name.value, valueFromASTUntyped(defaultValue), 1),
  });
}

const documents = new LRUCache<string, DocumentNode>({
  maxSize: CACHE_SIZE,
  sizeCalculation: (_document, query) => query.length,
});

/** Comes before validation, whose time is not linear in a document's size. */
export function readDocument(query: string): DocumentNode {
  const known = documents.get(query);
  if (known) return known;
  const document = parseBounded(query);
  checkShape(document);
  checkLiterals(document);
  documents.set(query, document);
  return document;
}
