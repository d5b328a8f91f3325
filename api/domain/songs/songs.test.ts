import { expect, test } from 'vitest';
import { noise } from '../../testing/audio.js';
import { openStudio } from '../../testing/studio.js';
import { holdAudio } from '../audio/library.js';
import { completeJob } from '../jobs/lifecycle.js';

const studio = await openStudio();
const sound = noise({ seconds: 2 });
const make = async (user, field) => (await user.call(`mutation { ${field} { id } }`)).id;

async function library(user, search = '') {
  const fields = 'id title sizeBytes updatedAt expiresAt parts { items { kind title } }';
  const { items } = await user.call(`{ songs(search: "${search}") { items { ${fields} } } }`);
  return items.map((song) => ({ ...song, parts: song.parts.items.map(({ kind, title }) => `${kind} ${title}`) }));
}

/** Two songs that were mastered to one reference. The first is also in a project, and has a link. */
async function fill() {
  const user = await studio.user({ plan: 'pro', credits: 9 });
  const upload = (name) => user.upload(sound, name);
  const [dawn, river, hit] = [await upload('새벽.wav'), await upload('River.wav'), await upload('hit.wav')];
  const jobs = [];
  for (const audioId of [dawn, river]) {
    const { id } = await user.startMaster({ audioId, referenceId: hit, genre: null });
    const outputId = await upload('master.wav');
    await completeJob(studio.ctx, id, { outputId, report: {} });
    jobs.push({ id, outputId });
  }
  const projectId = await make(user, 'createProject(input: { title: "새벽 편곡" })');
  await make(user, `addTrack(input: { projectId: "${projectId}", audioId: "${jobs[0].outputId}" })`);
  await make(user, `createListeningLink(input: { jobIds: ["${jobs[0].id}"], title: "들어 봐" })`);
  return { user, dawn, river, hit, jobs, projectId };
}

test('a song gathers what was made of it, and a shared reference joins no two', async () => {
  const { user, dawn, river } = await fill();
  await make(user, 'createProject(input: { title: "빈 것" })');
  const songs = await library(user);
  const unborrowed = songs.map((song) => ({ ...song, parts: song.parts.filter((part) => part !== 'UPLOAD hit.wav') }));
  expect(unborrowed).toMatchObject([
    {
      id: dawn,
      title: '새벽 편곡',
      expiresAt: null,
      parts: ['RESULT 새벽', 'PROJECT 새벽 편곡', 'LINK 들어 봐', 'UPLOAD 새벽.wav'],
    },
    { id: river, title: 'River', expiresAt: expect.any(String), parts: ['RESULT River', 'UPLOAD River.wav'] },
  ]);
  const { usedMb, cacheMb } = await user.call('{ storage { usedMb cacheMb } }');
  expect(songs[0].sizeBytes + songs[1].sizeBytes).toBeCloseTo((usedMb - cacheMb) * 2 ** 20);

  await make(user, `renameSong(id: "${river}", title: " 한강 ")`);
  for (const [search, ids] of [
    ['한강'.normalize('NFD'), [river]],
    ['riVER wav', [river]],
    ['들어', [dawn]],
    ['%', []],
  ])
    expect((await library(user, search)).map(({ id }) => id)).toEqual(ids);

  const other = await studio.user();
  expect(await library(other)).toEqual([]);
  for (const call of [`{ song(id: "${dawn}") { id } }`, `mutation { deleteSong(id: "${dawn}") }`])
    await expect(other.call(call)).rejects.toMatchObject({ code: 'NOT_FOUND' });
});

test('deleting a song frees its storage, refunds its running job, and leaves what another song needs', async () => {
  const { user, dawn, river, hit, jobs, projectId } = await fill();
  const [{ updatedAt }] = await library(user);
  const credits = await user.credits();
  const running = await user.startMaster({ audioId: dawn });
  await make(user, `addTrack(input: { projectId: "${projectId}", audioId: "${dawn}" })`);
  const remove = (more = '') => user.call(`mutation { deleteSong(id: "${projectId}" ${more}) }`);
  await expect(remove(`updatedAt: "${updatedAt}"`)).rejects.toMatchObject({ code: 'SONG_CHANGED' });
  await remove();

  expect(await library(user)).toMatchObject([{ id: river, parts: { length: 3 } }]);
  const kept = await studio.sql('SELECT id FROM audio WHERE owner_id = $1', [user.id]);
  expect(kept.map(({ id }) => id).sort()).toEqual([river, hit, jobs[1].outputId].sort());
  expect(await user.call(`{ job(id: "${jobs[0].id}") { isExpired } }`)).toEqual({ isExpired: true });
  expect(await user.call(`{ job(id: "${running.id}") { status } }`)).toEqual({ status: 'CANCELLED' });
  expect(await user.credits()).toBe(credits);
  for (const list of ['projects', 'listeningLinks'])
    expect(await user.call(`{ ${list} { total } }`)).toEqual({ total: 0 });
});

test('an album takes the uploads that only it uses, and leaves other songs to themselves', async () => {
  const { user, river } = await fill();
  const songs = [river, await user.upload(sound, '셋째.wav')].map((audioId) => `{ audioId: "${audioId}" }`);
  const id = await make(user, `startAlbum(input: { genre: "pop", tags: { title: "EP" }, songs: [${songs}] })`);
  await holdAudio(studio.ctx, id, [await user.upload(sound, 'part.wav')]);
  const [album, ...others] = await library(user);
  expect([album.parts, others.length]).toEqual([['RESULT EP', 'UPLOAD 셋째.wav'], 2]);
});

test("an album without a title is called by its first song, without the marks of that song's master", async () => {
  const user = await studio.user({ plan: 'pro', credits: 9 });
  const audioId = await user.upload(sound, 'mastered_새벽 (pop, -14 LUFS, v1).wav');
  const start = `mutation { startAlbum(input: { genre: "pop", songs: [{ audioId: "${audioId}" }] }) { title } }`;
  expect((await user.call(start)).title).toBe('새벽');
});
