import { randomUUID } from 'node:crypto';
import {
  buildSchema,
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
} from 'graphql';
import { expect, test, vi } from 'vitest';
import { noise } from '../testing/audio.js';
import { openStudio } from '../testing/studio.js';
import { accessRuleOf, enforceAccess, rootFieldsOf } from './access.js';
import { schema } from './schema.js';

const studio = await openStudio();

const SAMPLES = {
  ID: `"${randomUUID()}"`,
  String: '"x"',
  Int: '1',
  Float: '1',
  Boolean: 'true',
  Upload: '$file',
  JSONObject: '{}',
  FxChain: '[]',
};
const required = (inputs) =>
  inputs.filter(({ type, defaultValue }) => isNonNullType(type) && defaultValue === undefined);
const assignments = (inputs) =>
  required(inputs)
    .map(({ name, type }) => `${name}: ${sampleOf(type)}`)
    .join(', ');

function sampleOf(wrapped) {
  const type = getNullableType(wrapped);
  if (isListType(type)) return '[]';
  if (isInputObjectType(type)) return `{ ${assignments(Object.values(type.getFields()))} }`;
  return isEnumType(type) ? type.getValues()[0].name : SAMPLES[type.name];
}

/** Calls any root field with the least that its types accept, and returns the code that it is refused with. */
async function refusalOf(caller, field) {
  const args = assignments(field.args);
  const selection = `{ ${field.name}${args && `(${args})`} ${isLeafType(getNamedType(field.type)) ? '' : '{ __typename }'} }`;
  const isIn = (root) => root.getFields()[field.name] === field;
  let call;
  if (args.includes('$file')) call = caller.sendFile(`mutation ($file: Upload!) ${selection}`, Buffer.from('x'), 'x');
  else if (isIn(schema.getSubscriptionType())) call = caller.subscribe(`subscription ${selection}`).until();
  else call = caller.call(`${isIn(schema.getMutationType()) ? 'mutation' : 'query'} ${selection}`);
  return call.then(
    () => null,
    ({ code }) => code,
  );
}

const fieldsWith = (...rules) => rootFieldsOf(schema).filter((field) => rules.includes(accessRuleOf(field)));

async function expectAllRefused(caller, fields, code) {
  const refusals = await Promise.all(fields.map(async (field) => [field.name, await refusalOf(caller, field)]));
  expect(Object.fromEntries(refusals)).toEqual(Object.fromEntries(fields.map(({ name }) => [name, code])));
}

test.each(['Query', 'Mutation', 'Subscription'])(
  'a schema does not start if a field of %s declares no rule',
  (root) => {
    const unruled = buildSchema(`type ${root} { forgotten: Int }`);
    expect(() => enforceAccess(unruled)).toThrow('forgotten declares no @Access rule');
  },
);

test('only these operations are open to all', () => {
  expect(
    fieldsWith('public', 'caller')
      .map(({ name }) => name)
      .sort(),
  ).toEqual([
    'catalog',
    'confirmEmail',
    'finishKakaoLogin',
    'listening',
    'listeningUpdated',
    'logIn',
    'logOut',
    'me',
    'notice',
    'notices',
    'preset',
    'presetGallery',
    'requestPasswordReset',
    'resetPassword',
    'signUp',
    'startKakaoLogin',
    'unlockListening',
    'viewNotice',
    'viewer',
    'viewerUpdated',
  ]);
});

test('a visitor is refused everything of users and admins', () =>
  expectAllRefused(studio.visitor(), fieldsWith('user', 'admin'), 'UNAUTHENTICATED'));

test('a dead token is refused everything but the public', () =>
  expectAllRefused(
    Object.assign(studio.visitor(), { token: 'dead' }),
    fieldsWith('caller', 'owner', 'user', 'admin'),
    'UNAUTHENTICATED',
  ));

test('an ex-admin is refused everything of admins, with the token from before', async () => {
  const admin = await studio.user({ role: 'admin' });
  await admin.call('{ users { total } }');
  await studio.sql(`UPDATE users SET role = 'user' WHERE id = $1`, [admin.id]);
  await expectAllRefused(admin, fieldsWith('admin'), 'FORBIDDEN');
});

test("nobody else, admins included, reaches a user's audio or jobs", async () => {
  const owner = await studio.user();
  const audioId = await owner.upload(noise());
  const { id } = await owner.startMaster({ audioId });
  for (const other of [studio.visitor(), await studio.user(), await studio.user({ role: 'admin' })]) {
    const own = await other.upload(noise());
    for (const operation of [
      `{ audio(id: "${audioId}") { id } }`,
      `{ job(id: "${id}") { id } }`,
      `mutation { cancelJob(id: "${id}") { id } }`,
      `mutation { reviseMaster(input: { jobId: "${id}" }) { id } }`,
      `mutation { exportJob(input: { jobId: "${id}", outputFormat: "wav-44" }) { id } }`,
      `mutation { startAiMastering(input: { audioId: "${audioId}", genre: "pop" }) { id } }`,
      `mutation { startAiMastering(input: { audioId: "${own}", referenceId: "${audioId}" }) { id } }`,
    ]) {
      await expect(other.call(operation)).rejects.toMatchObject({ code: 'NOT_FOUND' });
    }
    expect(await other.call('{ jobs { total } }')).toEqual({ total: 0 });
  }
});

test('every list of a query comes in pages, of a bounded size', async () => {
  const queries = Object.values(schema.getQueryType().getFields());
  const lists = queries.filter(({ type }) => isListType(getNullableType(type)));
  // That one is no longer than the few files that it is asked about.
  expect(lists.map(({ name }) => name)).toEqual(['coverDoubts']);
  const admin = await studio.user({ role: 'admin' });
  for (const { name, args } of queries.filter(({ type }) => getNamedType(type).name.endsWith('Page'))) {
    const query = `{ ${name}(page: { limit: 101 }, ${assignments(args)}) { total } }`;
    await expect(admin.call(query), name).rejects.toMatchObject({ code: 'BAD_INPUT', field: 'limit' });
  }
});

test('a list costs as many queries for six rows as for one', async () => {
  const admin = await studio.user({ role: 'admin', credits: 9 });
  const audioId = await admin.upload(noise());
  for (let row = 0; row < 6; row++) {
    await admin.startMaster({ audioId });
    await (await studio.user()).call('mutation { createTicket(input: { subject: "a", content: "b" }) { id } }');
  }
  const queries = vi.spyOn(studio.app.dataSource.logger, 'logQuery');
  for (const [list, fields] of [
    ['users', 'plan credits'],
    ['allTickets', 'user { nickname credits }'],
    ['jobs', 'revisionsLeft downloadUrl source { name }'],
  ]) {
    const counts = [];
    for (const limit of [1, 6]) {
      queries.mockClear();
      expect((await admin.call(`{ ${list}(page: { limit: ${limit} }) { items { ${fields} } } }`)).items).toHaveLength(
        limit,
      );
      counts.push(queries.mock.calls.length);
    }
    expect(counts[0], list).toBeGreaterThan(1);
    expect(counts[1], list).toBe(counts[0]);
  }
});
