import { getIntrospectionQuery, print } from 'graphql';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as client from '../../../client/generated/graphql.js';
import { REQUEST_LIMITS as LIMITS } from '../../domain/limits.js';
import { openStudio } from '../../testing/studio.js';
import { schema } from '../schema.js';
import { sampleOf } from '../../testing/samples.js';
import { costOf } from './cost.js';
import { readDocument } from './document.js';

const studio = await openStudio();
const user = await studio.user();
const times = (count, part) => Array.from({ length: count }, (_, index) => part(index)).join(' ');

/** Each is a selection of `Viewer`, and the fragments that it needs. */
const PAST_A_LIMIT = [
  ['documentLength', `credits #${'x'.repeat(LIMITS.documentLength)}\n`],
  ['documentTokens', `credits(a: [${'1 '.repeat(LIMITS.documentTokens)}])`],
  ['nesting', `credits(a: ${'['.repeat(LIMITS.documentTokens - 20)})`],
  ['depth', times(LIMITS.depth, (index) => `a${index} {`) + 'id' + '}'.repeat(LIMITS.depth)],
  ['aliases', times(LIMITS.aliases + 1, (index) => `a${index}: credits`)],
  ['aliases', '...A ...A', `fragment A on Viewer { ${times(LIMITS.aliases, (index) => `a${index}: credits`)} }`],
  ['repeats', times(LIMITS.repeats + 1, () => 'credits')],
  ['selections', '...F0', times(60, (index) => `fragment F${index} on Viewer { ...F${index + 1} ...F${index + 1} }`)],
  ['selections', 'credits', times(30, (index) => `fragment F${index} on Viewer { ${times(9, (to) => `...F${to}`)} }`)],
  ['selections', '...A', 'fragment A on Viewer { ...A }'],
];

test.each(PAST_A_LIMIT)(
  'a document past the %s limit is refused on both transports',
  async (limit, fields, rest = '') => {
    const refusal = { code: 'QUERY_TOO_COMPLEX', limit, max: LIMITS[limit] };
    await expect(user.call(`{ viewer { ${fields} } } ${rest}`)).rejects.toMatchObject(refusal);
    expect(await user.subscribe(`subscription { viewerUpdated { ${fields} } } ${rest}`).failure()).toMatchObject(
      refusal,
    );
  },
);

test('a document just within the limits runs', async () => {
  const fields = `${times(LIMITS.aliases, (index) => `a${index}: credits`)} ${times(LIMITS.repeats, () => 'credits')}`;
  expect(Object.keys(await user.call(`{ viewer { ${fields} } }`))).toHaveLength(LIMITS.aliases + 1);
});

test('a GET is held to the limits, wherever its query stands', async () => {
  const query = encodeURIComponent(`{ ${times(LIMITS.aliases + 1, (index) => `a${index}: __typename`)} }`);
  const response = await fetch(`${studio.origin}/graphql?${'a&'.repeat(1001)}query=${query}`, {
    headers: user.headers,
  });
  expect([response.status, (await response.json()).errors[0].extensions.limit]).toEqual([400, 'aliases']);
});

test('cost follows the page size, also from a variable', async () => {
  const query = 'query ($n: Int!) { projects(page: { limit: $n }) { items { tracks { audio { waveform } } } } }';
  expect(await user.call(query, { n: 2 })).toEqual({ items: [] });
  await expect(user.call(query, { n: 50 })).rejects.toMatchObject({ code: 'QUERY_TOO_COMPLEX', limit: 'cost' });
  const waveforms = times(10, (index) => `a${index}: waveform`);
  const live = user.subscribe(`subscription { projectUpdated(id: "1") { tracks { audio { ${waveforms} } } } }`);
  expect(await live.failure()).toMatchObject({ code: 'QUERY_TOO_COMPLEX', limit: 'cost' });
});

test('every operation of the client, at the largest page, uses at most half of the cost allowed', () => {
  const documents = Object.values(client).filter(({ definitions }) => definitions?.[0].kind === 'OperationDefinition');
  expect(documents.length).toBeGreaterThan(50);
  for (const original of documents) {
    // Apollo Client asks for the type of every object.
    const document = readDocument(print(original).replace(/\{\n(?= {4})/g, '{ __typename\n'));
    const [{ name, variableDefinitions = [] }] = document.definitions;
    const variables = Object.fromEntries(
      variableDefinitions.map(({ variable, type }) => [variable.name.value, sampleOf(schema, type)]),
    );
    if (variables.page) variables.page = { limit: LIMITS.pageSize };
    expect(costOf({ document, variables }), name.value).toBeLessThan(LIMITS.cost / 2);
  }
});

test('the fullest introspection runs', async () => {
  const options = { specifiedByUrl: true, directiveIsRepeatable: true, schemaDescription: true };
  const { types } = await studio.visitor().call(getIntrospectionQuery({ ...options, inputValueDeprecation: true }));
  expect(types).toHaveLength(Object.keys(schema.getTypeMap()).length);
});

const nested = (depth) => (depth ? [nested(depth - 1)] : 1);

test.each([
  ['textLength', 'x'.repeat(LIMITS.textLength + 1)],
  ['listLength', Array(LIMITS.listLength + 1).fill(0)],
  ['inputDepth', nested(LIMITS.inputDepth + 1)],
])('an input past the %s limit is refused by its name, even inside free-form JSON', async (limit, gain) => {
  const save = 'mutation ($input: SavePresetInput!) { savePreset(input: $input) { id } }';
  const refusal = { code: 'BAD_INPUT', field: 'gain', limit };
  await expect(user.call(save, { input: { name: 'a', fxChain: [{ gain }] } })).rejects.toMatchObject(refusal);
  if (limit === 'textLength') return;
  const inline = `mutation { savePreset(input: { name: "a", fxChain: { gain: ${JSON.stringify(gain)} } }) { id } }`;
  await expect(user.call(inline)).rejects.toMatchObject(refusal);
  const live = user.subscribe('subscription ($gain: ID!) { jobUpdated(id: $gain) { id } }', { gain });
  expect(await live.failure()).toMatchObject(refusal);
});

test.each([
  ['GRAPHQL_PARSE_FAILED', '{', {}],
  ['GRAPHQL_VALIDATION_FAILED', '{ nothing }', {}],
  ['BAD_USER_INPUT', '{ id }', { id: null }],
])('%s is the code on both transports', async (code, selection, variables) => {
  await expect(user.call(`query ($id: ID!) { job(id: $id) ${selection} }`, variables)).rejects.toMatchObject({ code });
  const live = user.subscribe(`subscription ($id: ID!) { jobUpdated(id: $id) ${selection} }`, variables);
  expect(await live.failure()).toMatchObject({ code });
});

test('a subscription over HTTP, and too large a body, are refused as bad requests', async () => {
  await expect(user.call('subscription { viewerUpdated { credits } }')).rejects.toMatchObject({ code: 'BAD_REQUEST' });
  const padding = 'x'.repeat(LIMITS.bodyBytes);
  await expect(user.call('{ me { id } }', { padding })).rejects.toMatchObject({ code: 'BAD_REQUEST' });
});

test('any text is read, or refused with a code', () => {
  const token = fc.constantFrom(...'{ } { } ( ) [ ] : $ ... ...A a a: @ on fragment A query " 1 ='.split(' '));
  fc.assert(
    fc.property(fc.array(token, { minLength: 1, maxLength: 12 }), (tokens) => {
      try {
        expect(readDocument(`{ ${tokens.join(' ')} } fragment A on Query { a }`).kind).toBe('Document');
      } catch (error) {
        expect(error.code ?? error.extensions?.code).toMatch(/^(GRAPHQL_PARSE_FAILED|QUERY_TOO_COMPLEX)$/);
      }
    }),
    { seed: 8, numRuns: 1000 },
  );
});
