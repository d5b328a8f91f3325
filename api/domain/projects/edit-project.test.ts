import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { applyOperations } from '../../../audio/core/edits/operations.js';
import { createLane } from '../../../audio/core/mixer/arrangement.js';
import { noise } from '../../testing/audio.js';
import { openStudio } from '../../testing/studio.js';

const studio = await openStudio();
const user = await studio.user({ plan: 'pro' });
const audioId = await user.upload(noise());

const CHANGES = 'sinceRevision revision document edits { id revision operations }';
const TRACK = 'id audioId name volume startSeconds trimStartSeconds trimEndSeconds fxChain';
const set = (path, value) => ({ op: 'set', path: path.split('/'), value });
const add = (path, entry) => ({ op: 'add', path: path.split('/'), entry });
const edit = (...operations) => ({ id: randomUUID(), operations });
const mutate = (name, type, input, fields, caller = user) =>
  caller.call(`mutation ($input: ${type}!) { ${name}(input: $input) { ${fields} } }`, { input });

async function openProject() {
  const { id } = await user.call('mutation { createProject(input: { title: "a" }) { id } }');
  const send = (edits, more = {}, caller = user) =>
    mutate(
      'editProject',
      'EditsInput',
      { id, edits, ...more },
      `changes { ${CHANGES} } refusals { editId code }`,
      caller,
    );
  const read = (fields = 'revision document') => user.call(`{ project(id: "${id}") { ${fields} } }`);
  const save = async (input) =>
    mutate('saveProject', 'SaveProjectInput', { id, revision: (await read()).revision, ...input }, 'document');
  const clips = (...ids) => ids.map((clipId, index) => ({ id: clipId, audioId, startSeconds: 5 - index }));
  await send([
    edit(
      add('tracks', { id: 'a', clips: clips('a1', 'a2') }),
      add('tracks', { id: 'bus', kind: 'group' }),
      add('tracks', { id: 'b', clips: clips('b1') }),
    ),
  ]);
  return { id, send, read, save };
}

test('edits sent at once, and twice, are applied once each, and a subscriber ends with the same document', async () => {
  const { id, send, read } = await openProject();
  const start = await read();
  const updates = user.subscribe(
    `subscription { projectEdited(id: "${id}", sinceRevision: ${start.revision}) { ${CHANGES} } }`,
  );
  await updates.until();
  const edits = [1, 2, 3, 4].map((n) =>
    edit(add('markers', { id: `${n}`, name: '후렴'.normalize('NFD') }), set('bpm', 120 + n / 2)),
  );
  await Promise.all([...edits, ...edits].map((one) => send([one])));
  await updates.until(({ revision }) => revision === start.revision + 4);
  const end = await read();
  expect(end.revision).toBe(start.revision + 4);
  expect(end.document.markers.map(({ name }) => name)).toEqual(Array(4).fill('후렴'));
  const heard = updates.events.flatMap((event) => event.edits).flatMap(({ operations }) => operations);
  expect(applyOperations(start.document, heard)).toEqual(end.document);
});

test('a bad edit is refused by its code, again if it is sent again, and the others beside it are kept', async () => {
  const { send, read } = await openProject();
  const othersAudioId = await (await studio.user()).upload(noise());
  const bad = [
    ['ROUTING_LOOP', set('tracks/bus/outputId', 'bus')],
    ['BAD_INPUT', set('tracks/a/volume', 9)],
    [
      'BAD_INPUT',
      add('tracks', { id: 'c', clips: 5 }),
      add('tracks/c/clips', { id: 'x' }),
      set('tracks/z/clips/q/gainDb', 1),
    ],
    ['BAD_INPUT', add('tracks/bus/clips', { id: 'c', audioId })],
    ['NOT_FOUND', add('tracks/a/clips', { id: 'c', audioId: othersAudioId })],
    ['NOT_FOUND', add('tracks/a/clips', { id: 'c', audioId: 'x' })],
    ['EDIT_TARGET_GONE', set('tracks/gone/mute', true)],
    ['EDIT_TARGET_GONE', set('__proto__/title', 'x')],
  ];
  const before = (await read()).document;
  const edits = [...bad.map(([, ...operations]) => edit(...operations)), edit(set('title', 'kept'))];
  for (let turn = 0; turn < 2; turn++) {
    const { refusals } = await send(edits);
    expect(edits.map(({ id }) => refusals.find(({ editId }) => editId === id)?.code)).toEqual([
      ...bad.map(([code]) => code),
      undefined,
    ]);
  }
  expect((await read()).document).toEqual({ ...before, title: 'kept' });
  await expect(send([], {}, await studio.user({ plan: 'pro' }))).rejects.toMatchObject({ code: 'NOT_FOUND' });
});

test('a reader that has missed a huge edit, or is ahead of a restored database, gets the whole document', async () => {
  const { send, read } = await openProject();
  const lane = createLane(
    'volume',
    Array.from({ length: 3000 }, (_, index) => [index / 10, 1]),
  );
  const { changes } = await send([edit(add('tracks/a/automation', lane))]);
  expect(changes).toMatchObject({ edits: [], ...(await read()) });
  expect((await send([], { sinceRevision: 99 })).changes).toMatchObject(await read());
});

test('the older fields show a track by its first clip, and saving them erases nothing', async () => {
  const { send, read, save } = await openProject();
  await send([edit(set('bpm', 128.5), set('tracks/a/outputId', 'bus'))]);
  const { tracks, ...shown } = await read(`bpm tempoBpm trackCount tracks { ${TRACK} }`);
  expect(shown).toEqual({ bpm: 129, tempoBpm: 128.5, trackCount: 2 });
  expect(tracks.map(({ id, startSeconds }) => [id, startSeconds])).toEqual([
    ['a', 4],
    ['b', 5],
  ]);

  const before = (await read()).document;
  expect((await save({ tracks, bpm: 129, master: { fxChain: [] } })).document).toEqual(before);
  await expect(save({ tracks: [tracks[1]] })).rejects.toMatchObject({ code: 'SAVE_WOULD_ERASE' });
  const { document } = await save({ tracks: [{ ...tracks[0], startSeconds: 1 }] });
  expect(
    document.tracks.map(({ id, outputId, clips }) => [id, outputId, clips.map((clip) => clip.startSeconds)]),
  ).toEqual([
    ['a', 'bus', [5, 1]],
    ['bus', null, []],
  ]);
});

test('a version and a copy keep their audio after the project has let it go', async () => {
  const { id, send, read } = await openProject();
  const before = (await read()).document;
  const version = await mutate('keepProjectVersion', 'KeepProjectVersionInput', { projectId: id, name: '1절' }, 'id');
  const copy = await user.call(`mutation { duplicateProject(id: "${id}", title: "b") { id document } }`);
  expect(copy.document).toMatchObject({ title: 'b', tracks: before.tracks.map(({ clips }) => ({ clips })) });
  await send([edit({ op: 'remove', path: ['tracks', 'a'] }, { op: 'remove', path: ['tracks', 'b'] })]);
  const holders = async () =>
    (await studio.sql('SELECT FROM audio_holds WHERE holder_id = ANY($1)', [[id, copy.id]])).length;
  expect(await holders()).toBe(2);
  expect(await user.call(`{ projectVersionDocument(id: "${version.id}") }`)).toEqual(before);
  await user.call(`mutation { deleteProjectVersion(id: "${version.id}") }`);
  expect(await holders()).toBe(1);
});

test('a render names the revision that was heard, and is refused for any other or for silence', async () => {
  const { id: projectId, send, read } = await openProject();
  const { id: mixId, revision } = await mutate('createMix', 'CreateMixInput', { title: 'a', audioId }, 'id revision');
  const edits = [edit(add('fxChain', { id: 'a', type: 'EQ' }))];
  await mutate('editMix', 'EditsInput', { id: mixId, edits }, 'changes { revision }');
  const renderMix = (heard) =>
    mutate('startMixRender', 'StartMixRenderInput', { mixId, revision: heard }, 'subjectRevision');
  await expect(renderMix(revision)).rejects.toMatchObject({ code: 'CONFLICT' });
  expect(await renderMix(revision + 1)).toEqual({ subjectRevision: revision + 1 });

  const heard = (await read()).revision;
  await send([edit(set('tracks/a/mute', true), set('tracks/b/mute', true))]);
  const render = (input) => mutate('startRender', 'StartRenderInput', { projectId, ...input }, 'id');
  await expect(render({ revision: heard })).rejects.toMatchObject({ code: 'CONFLICT' });
  await expect(render({})).rejects.toMatchObject({ code: 'NOTHING_AUDIBLE' });
});
