import { expect, test } from 'vitest';
import { LINK_LIMITS } from '../../../audio/core/release/link-limits.js';
import { picture } from '../../../audio/testing/tags.js';
import { download, noise } from '../../testing/audio.js';
import { openStudio } from '../../testing/studio.js';
import { sweepAudio } from '../audio/library.js';
import { completeJob } from '../jobs/lifecycle.js';
import { expireResults } from '../jobs/sweep.js';
import { DAY_MS } from '../time.js';
import { sweepLinks } from './links.js';

const studio = await openStudio();
const song = noise({ seconds: 2 });

const VERSIONS = 'versions { key number playbackUrl compactUrl downloadUrl waveform(points: 4) }';
const ALL = `title isOwner coverUrl archiveUrl songs { key title ${VERSIONS} } comments { id authorName text isMine }`;
const keys = (token, pass?) => `token: "${token}"${pass ? `, pass: "${pass}"` : ''}`;
const listen = (caller, token, pass?) => caller.call(`{ listening(${keys(token, pass)}) { ${ALL} } }`);
const statusOf = async (url, range = 'bytes=0-99') => (await fetch(url, { headers: range ? { range } : {} })).status;
const comment = (caller, token, input) =>
  caller.call(
    `mutation ($input: ListeningCommentInput!) { addListeningComment(token: "${token}", input: $input) { id parentId } }`,
    {
      input: { name: '보컬', text: '여기', ...input },
    },
  );
const change = (owner, id, input) =>
  owner.call(`mutation { updateListeningLink(id: "${id}", input: { ${input} }) { id } }`);

/** A result without a worker: an upload stands in for the master. */
async function result(owner, audioId?) {
  const { id } = await owner.startMaster({ audioId: audioId ?? (await owner.upload(song, '비밀 파일.wav')) });
  await completeJob(studio.ctx, id, { outputId: await owner.upload(song), report: {} });
  return id;
}

const share = async (owner, input = {}) =>
  owner.call('mutation ($input: CreateListeningLinkInput!) { createListeningLink(input: $input) { id token url } }', {
    input: { jobIds: input.jobIds ?? [await result(owner)], ...input },
  });

test('a link plays versions to anyone, and gives away no id or file name', async () => {
  const owner = await studio.user();
  const audioId = await owner.upload(song, '비밀 파일.wav');
  const jobIds = [await result(owner, audioId), await result(owner, audioId)];
  await expect(share(studio.visitor(), { jobIds })).rejects.toMatchObject({ code: 'NOT_FOUND' });
  const { id, token, url } = await share(owner, {
    jobIds: [jobIds[0]],
    includesOriginal: true,
    title: '"새벽" <b> $&',
  });
  await owner.call(`mutation { addListeningVersion(id: "${id}", jobId: "${jobIds[1]}") { id } }`);

  const heard = await listen(studio.visitor(), token);
  const { versions } = heard.songs[0];
  expect(versions.map(({ number, downloadUrl }) => [number, downloadUrl])).toEqual(
    [0, 1, 2].map((number) => [number, null]),
  );
  expect(JSON.stringify(heard)).not.toMatch(/[\da-f]{8}-[\da-f]{4}-|비밀/);
  expect([await statusOf(versions[1].playbackUrl), await statusOf(versions[1].playbackUrl, null)]).toEqual([206, 403]);
  expect(await statusOf(versions[1].playbackUrl.replace('/playback', '/file'))).toBe(403);

  const page = await fetch(url);
  expect(page.headers.get('x-robots-tag')).toContain('noindex');
  expect(await page.text()).toContain('<meta property="og:title" content="&#34;새벽&#34; &#60;b&#62; $&#38;" />');
});

test('a password, a withdrawn download and a revocation each end the audio links that were handed out', async () => {
  const [owner, listener] = [await studio.user(), studio.visitor()];
  const { id, token, url } = await share(owner, { allowsDownload: true, title: '새벽' });
  const [open] = (await listen(listener, token)).songs[0].versions;
  expect(await download(open.downloadUrl)).toEqual(song);
  expect(decodeURI((await fetch(open.downloadUrl, { method: 'HEAD' })).headers.get('content-disposition'))).toMatch(
    /''새벽\.wav$/,
  );
  await change(owner, id, 'allowsDownload: false');
  expect([await statusOf(open.downloadUrl), await statusOf(open.playbackUrl)]).toEqual([403, 206]);

  await change(owner, id, 'password: "비밀번호"');
  expect(await statusOf(open.playbackUrl)).toBe(403);
  expect(await (await fetch(url)).text()).not.toContain('새벽');
  await expect(listen(listener, token)).rejects.toMatchObject({ code: 'LINK_LOCKED' });
  await expect(comment(listener, token, {})).rejects.toMatchObject({ code: 'LINK_LOCKED' });
  const unlock = (password) =>
    listener.call(`mutation { unlockListening(token: "${token}", password: "${password}") }`);
  await expect(unlock('틀림')).rejects.toMatchObject({ code: 'WRONG_LINK_PASSWORD' });
  const pass = await unlock('비밀번호'.normalize('NFD'));
  const [unlocked] = (await listen(listener, token, pass)).songs[0].versions;
  const watching = listener.subscribe(`subscription { listeningUpdated(${keys(token, pass)}) { revision } }`);
  await watching.until();

  await owner.call(`mutation { revokeListeningLink(id: "${id}") { id } }`);
  expect(await watching.failure()).toMatchObject({ code: 'LINK_CLOSED' });
  expect([await statusOf(unlocked.playbackUrl), await statusOf(unlocked.compactUrl)]).toEqual([403, 403]);
  expect(await listen(owner, token)).toMatchObject({ isOwner: true, songs: [{ versions: [] }] });
});

test('a ZIP is no version of a song, so neither joins the link of the other', async () => {
  const owner = await studio.user();
  const audioId = await owner.upload(song);
  const [master, stems] = [await result(owner, audioId), await result(owner, audioId)];
  await studio.sql(`UPDATE audio SET kind = 'ARCHIVE' FROM jobs WHERE jobs.id = $1 AND audio.id = output_id`, [stems]);
  const links = [
    await share(owner, { jobIds: [master] }),
    await share(owner, { jobIds: [stems], allowsDownload: true }),
  ];
  for (const [at, jobId] of [master, stems].entries()) {
    expect(await owner.call(`{ job(id: "${jobId}") { nearbyLinks { id } } }`)).toEqual({
      nearbyLinks: [{ id: links[at].id }],
    });
    const adding = owner.call(`mutation { addListeningVersion(id: "${links[1 - at].id}", jobId: "${jobId}") { id } }`);
    await expect(adding).rejects.toMatchObject({ code: 'BAD_INPUT', field: 'jobId' });
  }
});

test('a link shows the cover that its result is given later, and no more once that is taken off', async () => {
  const owner = await studio.user();
  const jobId = await result(owner);
  const { token, url } = await share(owner, { jobIds: [jobId] });
  const cover = await owner.sendFile(
    'mutation ($file: Upload!) { uploadCoverPicture(file: $file) { id } }',
    picture(),
    'a.jpg',
  );
  const setTags = (tags) => owner.call(`mutation { setTags(jobId: "${jobId}", tags: { ${tags} }) { id } }`);
  await setTags(`coverId: "${cover.id}"`);
  const { coverUrl } = await listen(studio.visitor(), token);
  expect([await statusOf(coverUrl, null), await statusOf(`${url}/cover.jpg`, null)]).toEqual([200, 200]);
  await setTags('title: "새벽"');
  expect([await statusOf(coverUrl, null), await statusOf(`${url}/cover.jpg`, null)]).toEqual([403, 404]);
});

test('comments, replies and "resolved" are live on both sides, limited, and removed only by those who may', async () => {
  const [owner, singer, stranger] = [studio.visitor(), studio.visitor(), studio.visitor()];
  const { token } = await share(owner);
  const live = `subscription { listeningUpdated(token: "${token}") { comments { text isResolved isByOwner startSeconds endSeconds } } }`;
  const [ownerSees, singerSees] = [owner.subscribe(live), singer.subscribe(live)];
  const { id } = await comment(singer, token, { text: ' 숨소리\r\n줄여 주세요 ', startSeconds: 0.5, endSeconds: 1.5 });
  expect((await ownerSees.until(({ comments }) => comments.length)).comments).toEqual([
    { text: '숨소리\n줄여 주세요', isResolved: false, isByOwner: false, startSeconds: 0.5, endSeconds: 1.5 },
  ]);
  const reply = await comment(owner, token, { parentId: id });
  expect((await comment(singer, token, { parentId: reply.id })).parentId).toBe(id);
  const resolve = `mutation { resolveListeningComment(token: "${token}", id: "${id}", isResolved: true) { id } }`;
  const remove = `mutation { removeListeningComment(id: "${id}") }`;
  for (const mutation of [resolve, remove])
    await expect(stranger.call(mutation)).rejects.toMatchObject({ code: 'FORBIDDEN' });
  await owner.call(resolve);
  await singerSees.until(({ comments }) => comments[0]?.isResolved && comments[1].isByOwner);
  await (await studio.user({ role: 'admin' })).call(remove);
  expect((await listen(singer, token)).comments).toEqual([]);

  for (const input of [
    { text: '가'.repeat(LINK_LIMITS.commentLength + 1) },
    { name: ' ' },
    { startSeconds: 60 },
    { endSeconds: 1 },
  ])
    await expect(comment(singer, token, input)).rejects.toMatchObject({ code: 'BAD_INPUT' });
  for (let sent = 0; sent < LINK_LIMITS.commentsPerMinute; sent++) await comment(stranger, token, {});
  await expect(comment(stranger, token, {})).rejects.toMatchObject({ code: 'RATE_LIMITED' });
});

test("a visitor's work and links go along to another browser, and a deleted account takes its links with it", async () => {
  const [inMessenger, inSafari] = [studio.visitor(), studio.visitor()];
  const { token } = await share(inMessenger);
  const handOff = await inMessenger.call('{ handOff }');
  const take = (text) => inSafari.call(`mutation { takeHandOff(handOff: "${text}") }`);
  await expect(take(handOff.replace(/\.\d/, '.9'))).rejects.toMatchObject({ code: 'HAND_OFF_EXPIRED' });
  await take(handOff);
  expect(await inSafari.call('{ jobs { total } }')).toEqual({ total: 1 });
  await inSafari.signUp();
  expect((await listen(inSafari, token)).isOwner).toBe(true);
  await inSafari.call('mutation { deleteAccount }');
  await expect(listen(inMessenger, token)).rejects.toMatchObject({ code: 'LINK_CLOSED' });
});

test('a link keeps its audio past its result, and lets go of it when it expires', async () => {
  const owner = studio.visitor();
  const jobIds = [await result(owner)];
  await expect(share(owner, { jobIds, days: 8 })).rejects.toMatchObject({ code: 'BAD_INPUT', field: 'days' });
  const { token } = await share(owner, { jobIds, days: 5 });
  const [{ output_id: outputId }] = await studio.sql('SELECT output_id FROM jobs WHERE id = $1', jobIds);
  async function passDays(days) {
    studio.travel(days * DAY_MS);
    for (const chore of [expireResults, sweepLinks, sweepAudio]) await chore(studio.ctx);
  }
  await passDays(4);
  expect(await owner.call(`{ job(id: "${jobIds[0]}") { isExpired } }`)).toEqual({ isExpired: true });
  expect(await statusOf((await listen(studio.visitor(), token)).songs[0].versions[0].playbackUrl)).toBe(206);
  await passDays(1.1);
  await expect(listen(studio.visitor(), token)).rejects.toMatchObject({ code: 'LINK_CLOSED' });
  expect(await studio.sql('SELECT id FROM audio WHERE id = $1', [outputId])).toEqual([]);
});
