import AdmZip from 'adm-zip';
import { expect, onTestFinished, test, vi } from 'vitest';
import { download, generate, measure, noise } from '../../api/testing/audio.js';
import { openStudio } from '../../api/testing/studio.js';
import { picture, probeTags } from '../../audio/testing/tags.js';

const studio = await openStudio({ worker: true });

const SONGS = 'number status progress errorCode isReused offsetLu output { id } downloads { name url }';
const ALBUM = `cost versionNumber album { refundedCredits problems { code songNumber } songs { ${SONGS} } }`;
const uploadCover = (user, bytes) =>
  user.sendFile('mutation ($file: Upload!) { uploadCoverPicture(file: $file) { id } }', bytes, 'cover.jpg');
const start = (user, input) =>
  user.call('mutation ($input: StartAlbumInput!) { startAlbum(input: $input) { id } }', {
    input: { genre: 'pop', ...input },
  });
const release = async (user, input) => user.finished((await start(user, input)).id, ALBUM);
const brown = (seed) => generate(`anoisesrc=d=2:c=brown:a=0.3:r=44100:seed=${100 + seed}`);

test('a song that fails is named and refunded, and a new version redoes only what changed', async () => {
  const user = await studio.user({ plan: 'pro', credits: 5 });
  const [pink, other, third] = [
    await user.upload(noise({ seconds: 2 }), '01 첫 곡.wav'),
    await user.upload(brown(1)),
    await user.upload(brown(2)),
  ];
  const tags = { title: 'EP', artist: '김하늘', coverId: (await uploadCover(user, picture())).id };
  const songs = [
    { audioId: pink },
    { audioId: other, instrumentalId: pink },
    { audioId: third, instrumentalId: third },
  ];
  const { id } = await start(user, { tags, songs });
  const watched = user.subscribe(`subscription { jobUpdated(id: "${id}") { status downloadUrl ${ALBUM} } }`);
  const first = await watched.until(({ status }) => status === 'COMPLETED');
  expect(first.album.songs.map(({ errorCode }) => errorCode)).toEqual([null, 'INSTRUMENTAL_MISMATCH', null]);
  expect([first.cost, first.album.refundedCredits, await user.credits()]).toEqual([3, 1, 3]);
  const running = watched.events.filter(({ status }) => status !== 'COMPLETED');
  expect(
    running.flatMap(({ album }) => album.songs.flatMap(({ output, downloads }) => [output ?? [], downloads].flat())),
  ).toEqual([]);
  const zip = new AdmZip(await download(first.downloadUrl));
  const names = ['01 첫 곡.wav', '03 song.wav', '03 song (Inst.).wav', 'cover.jpg', 'tracklist.csv'];
  expect(zip.getEntries().map(({ entryName }) => entryName)).toEqual(names);
  expect(await download(first.album.songs[0].downloads[0].url)).toEqual(zip.readFile(names[0]));

  const changed = [{ ...songs[2], tags: { title: '새 제목' } }, { audioId: pink, offsetLu: -3 }, { audioId: other }];
  const input = { tags, songs: changed, genre: 'pop', revisesJobId: id };
  expect(
    await user.call('query ($input: StartAlbumInput!) { albumPreview(input: $input) { cost } }', { input }),
  ).toEqual({ cost: 1 });
  const second = await release(user, input);
  expect(second.album.songs.map(({ isReused }) => isReused)).toEqual([true, false, false]);
  expect([second.versionNumber, await user.credits()]).toEqual([2, 2]);
  const again = new AdmZip(await download(second.downloadUrl));
  expect(probeTags(again.readFile('01 새 제목.wav'))).toMatchObject({
    title: '새 제목',
    track: '1/3',
    album: 'EP',
    hasCover: true,
  });
  expect(measure(again.readFile('02 첫 곡.wav')).integratedLufs).toBeCloseTo(-17, 0);

  const retagged = await release(user, { ...input, revisesJobId: second.id, tags: { ...tags, title: 'LP' } });
  expect([retagged.cost, ...retagged.album.songs.map(({ isReused }) => isReused)]).toEqual([0, true, true, true]);

  // The first version did not deliver the song that the second paid for. A second copy of a file is another song.
  const preview = (songs) =>
    user.call('query ($input: StartAlbumInput!) { albumPreview(input: $input) { cost } }', {
      input: { ...input, songs },
    });
  expect([await preview(changed), await preview([...changed, { audioId: other }])]).toEqual([{ cost: 0 }, { cost: 1 }]);
});

test('bad input costs nothing, and an album that is cancelled or has no song left is refunded whole', async () => {
  const visitor = studio.visitor();
  const audioId = await visitor.upload(brown(3));
  for (const [songs, code] of [
    [Array(31).fill({ audioId }), 'BAD_INPUT'],
    [[{ audioId, startSeconds: 1.5 }], 'TRIM_TOO_SHORT'],
    [[{ audioId: await studio.visitor().upload(brown(3)) }], 'NOT_FOUND'],
    [Array(3).fill({ audioId }), 'INSUFFICIENT_CREDITS'],
  ])
    await expect(start(visitor, { songs })).rejects.toMatchObject({ code });
  const instrumentalId = await visitor.upload(noise({ seconds: 2 }));
  expect(await release(visitor, { songs: [{ audioId, instrumentalId }] })).toMatchObject({
    errorCode: 'INSTRUMENTAL_MISMATCH',
  });

  // The second song waits for its file, so the cancel falls between the two.
  const { blobs } = studio.app;
  const localPath = blobs.localPath.bind(blobs);
  let letGo;
  const held = new Promise((resolve) => (letGo = resolve));
  const spy = vi.spyOn(blobs, 'localPath').mockImplementation(async (key, folder) => {
    if (key.includes(instrumentalId)) await held;
    return localPath(key, folder);
  });
  onTestFinished(() => spy.mockRestore());
  const { id } = await start(visitor, { songs: [{ audioId }, { audioId, instrumentalId }] });
  await visitor
    .subscribe(`subscription { jobUpdated(id: "${id}") { ${ALBUM} } }`)
    .until(({ album }) => album.songs.map(({ status }) => status).join() === 'COMPLETED,RUNNING');
  const { album } = await visitor.call(`mutation { cancelJob(id: "${id}") { ${ALBUM} } }`);
  letGo();
  expect(album.songs[0]).toMatchObject({ status: 'CANCELLED', output: null, downloads: [] });
  expect(await visitor.credits()).toBe(2);
});

test("a master keeps its song's tags, and new ones are free and reach its other formats", async () => {
  const user = await studio.user();
  const song = generate('anoisesrc=d=2:c=pink:a=0.2:r=44100', 'flac', [
    '-metadata',
    'title=새벽',
    '-metadata',
    'artist=김하늘',
  ]);
  const { id } = await user.startMaster({ audioId: await user.upload(song), outputFormat: 'mp3-320' });
  const first = await download((await user.finished(id)).downloadUrl);
  expect(probeTags(first)).toMatchObject({ title: '새벽', artist: '김하늘', hasCover: false });

  const tags = { title: '아침', isrc: 'nonsense', coverId: (await uploadCover(user, picture())).id };
  const query = `mutation ($tags: TagsInput!) { setTags(jobId: "${id}", tags: $tags) { downloadUrl fileSizeBytes releaseProblems { code } } }`;
  await expect(studio.visitor().call(query, { tags })).rejects.toMatchObject({ code: 'NOT_FOUND' });
  const { downloadUrl, fileSizeBytes, releaseProblems } = await user.call(query, { tags });
  expect(releaseProblems.map(({ code }) => code)).toEqual([
    'ARTIST_MISSING',
    'ISRC_MALFORMED',
    'COVER_TOO_SMALL',
    'LOSSY_FORMAT',
  ]);
  const second = await download(downloadUrl);
  expect([second.length, measure(second).frames, probeTags(second).title]).toEqual([fileSizeBytes, 2 * 44_100, '아침']);
  const resume = (etag) => fetch(downloadUrl, { headers: { range: 'bytes=100-', 'if-range': etag } });
  const stale = await resume('"older tags"');
  expect(stale.status).toBe(200);
  expect(Buffer.from(await (await resume(stale.headers.get('etag'))).arrayBuffer())).toEqual(second.subarray(100));

  const exported = await user.call(`mutation { exportJob(input: { jobId: "${id}", outputFormat: "wav-44" }) { id } }`);
  expect(probeTags(await download((await user.finished(exported.id)).downloadUrl))).toMatchObject({
    title: '아침',
    hasCover: true,
  });
  expect(await user.credits()).toBe(1);
});
