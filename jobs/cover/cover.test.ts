import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { download, measure, noise } from '../../api/testing/audio.js';
import { openStudio } from '../../api/testing/studio.js';
import { backingTrack, coverTake, melodyNotes } from '../../audio/testing/cover-song.js';
import { octavesDb, save } from '../../audio/testing/ffmpeg.js';
import { scratchFolder } from '../../audio/testing/scratch-folder.js';
import { sing } from '../../audio/testing/singing.js';

const studio = await openStudio({ worker: true });
const inScratch = scratchFolder();
const bytesOf = (channels) => readFileSync(save(inScratch('audio.wav'), channels, 44_100, '-c:a pcm_s24le'));
const start = async (user, name, input) => (await user.call(`mutation { ${name}(input: { ${input} }) { id } }`)).id;

test('doubtful files are explained and cost nothing; a cover, its revision and its project sound alike', async () => {
  const user = await studio.user({ credits: 3, plan: 'pro' });
  const credits = await user.credits();
  const backingId = await user.upload(bytesOf(backingTrack(10)), 'MR.wav');
  const takeId = await user.upload(bytesOf([coverTake(9, { semitones: 2, bleedFromSeconds: 0.25 })]), '보컬.wav');
  const hissId = await user.upload(noise({ seconds: 4 }));
  const files = (backing, take, semitones) =>
    `files: { backingId: "${backing}", takes: [{ audioId: "${take}" }], semitones: ${semitones} }`;
  const doubts = (...given) => user.call(`{ coverDoubts(${files(...given)}) { code semitones } }`);

  expect(await user.call(`{ musicFacts(audioId: "${backingId}") { key bpm tuningCents } }`)).toEqual({
    key: 'C major',
    bpm: expect.closeTo(120, 0),
    tuningCents: expect.closeTo(0, -0.7),
  });
  const otherTakeId = await user.upload(bytesOf([sing(melodyNotes(9, 0, 2.4), 9)]));
  const place = `alignment(audioId: "${takeId}", referenceId: "${otherTakeId}") { offsetSeconds }`;
  expect(await user.call(`{ ${place} }`)).toEqual({ offsetSeconds: expect.closeTo(0.25, 1.4) });
  await expect(studio.visitor().call(`{ ${place} }`)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  expect(await doubts(backingId, hissId, 0)).toEqual([{ code: 'NO_SINGING', semitones: null }]);
  expect(await doubts(takeId, backingId, 0)).toEqual([{ code: 'SWAPPED', semitones: null }]);
  expect(await doubts(backingId, takeId, -1)).toEqual([{ code: 'OTHER_KEY', semitones: 2 }]);
  await expect(start(user, 'startCover', files(backingId, takeId, -1))).rejects.toMatchObject({
    code: 'COVER_DOUBTED',
  });
  expect(await user.credits()).toBe(credits);

  const first = await start(user, 'startCover', `${files(backingId, takeId, 2)}, outputFormat: "wav-44-24"`);
  const fields =
    'downloadUrl coverReport { key takes { offsetSeconds alignment report { tuning { centsBefore centsAfter } } } }';
  const { coverReport, downloadUrl } = await user.finished(first, fields);
  const tuning = {
    centsBefore: expect.toSatisfy((cents) => cents > 15),
    centsAfter: expect.toSatisfy((cents) => cents < 9),
  };
  expect(coverReport).toEqual({
    key: 'D major',
    takes: [{ offsetSeconds: expect.closeTo(0.25, 2), alignment: 'BLEED', report: { tuning } }],
  });
  const cover = await download(downloadUrl);
  expect(measure(cover).integratedLufs).toBeCloseTo(-14, 0);

  const revised = await start(user, 'reviseCover', `jobId: "${first}", controls: { vocalDb: 3, tuning: 1 }`);
  const louder = await download((await user.finished(revised, 'downloadUrl')).downloadUrl);
  expect(measure(louder).integratedLufs).toBeGreaterThan(measure(cover).integratedLufs + 1);
  const mp3 = await user.finished(
    await start(user, 'exportJob', `jobId: "${revised}", outputFormat: "mp3-320"`),
    'downloadUrl',
  );
  const encoded = measure(await download(mp3.downloadUrl));
  expect(Math.abs(encoded.integratedLufs - measure(louder).integratedLufs)).toBeLessThanOrEqual(0.2);
  expect(encoded.truePeakDbtp).toBeLessThanOrEqual(-1);
  expect(await user.credits()).toBe(credits - 3);

  const project = await user.call(`mutation { openInEditor(jobId: "${first}") { id } }`);
  const render = await start(
    user,
    'startRender',
    `projectId: "${project.id}", format: WAV, quality: HIGH, normalize: false`,
  );
  const rendered = await download((await user.finished(render, 'downloadUrl')).downloadUrl);
  expect(Math.abs(measure(rendered).integratedLufs - measure(cover).integratedLufs)).toBeLessThanOrEqual(0.1);
  const [coverDb, renderedDb] = [cover, rendered].map((bytes) => {
    writeFileSync(inScratch('heard.wav'), bytes);
    return octavesDb(inScratch('heard.wav'));
  });
  expect(renderedDb).toEqual(coverDb.map((levelDb) => expect.closeTo(levelDb, 0)));
});

test('a key change and a vocal treatment are free to a visitor, and keep the length', async () => {
  const visitor = studio.visitor();
  const audioId = await visitor.upload(bytesOf([coverTake(5)]), '보컬.wav');
  const fields = 'cost output { name durationSeconds } vocalReport { tuning { centsAfter } }';
  const moved = await start(visitor, 'startTranspose', `audioId: "${audioId}", semitones: -3, outputFormat: "wav-44"`);
  expect(await visitor.finished(moved, fields)).toMatchObject({
    cost: 0,
    output: { name: '보컬 (key -3).wav', durationSeconds: 5 },
  });
  const treated = await start(visitor, 'startVocalTreatment', `audioId: "${audioId}", tuning: 1, key: "다장조"`);
  expect(await visitor.finished(treated, fields)).toMatchObject({
    cost: 0,
    output: { durationSeconds: 5 },
    vocalReport: { tuning: { centsAfter: expect.closeTo(0, -0.5) } },
  });
  await expect(start(visitor, 'startVocalTreatment', `audioId: "${audioId}", key: "H"`)).rejects.toMatchObject({
    code: 'BAD_INPUT',
  });
  await expect(studio.visitor().call(`{ melody(audioId: "${audioId}") }`)).rejects.toMatchObject({ code: 'NOT_FOUND' });
});
