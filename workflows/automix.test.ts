import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { download, generate, measure, noise } from '../api/testing/audio.js';
import { openStudio } from '../api/testing/studio.js';
import { diff } from '../audio/core/edits/diff.js';
import { ffmpeg, save } from '../audio/testing/ffmpeg.js';
import { scratchFolder } from '../audio/testing/scratch-folder.js';
import { stemSignal } from '../audio/testing/stems.js';

const studio = await openStudio({ worker: true });
const scratch = scratchFolder();

const mutate = (caller, name, type, input, fields = 'id cost') =>
  caller.call(`mutation ($input: ${type}!) { ${name}(input: $input) { ${fields} } }`, { input });
const stemFile = (kind, seconds, rateHz) =>
  readFileSync(save(scratch(kind), [stemSignal(kind, seconds, rateHz)], rateHz));

test('the Mixing Chain masters stems of mixed lengths and rates, leaves out a silent one, and costs 5', async () => {
  const user = await studio.user({ credits: 5 });
  const silentId = await user.upload(generate('anullsrc=d=3'), 'Pad.wav');
  const start = (stems) => mutate(user, 'startMixingChain', 'StartMixingChainInput', { stems, genre: 'jazz' });
  await expect(start([{ audioId: silentId }])).rejects.toMatchObject({ code: 'AUDIO_SILENT', name: 'Pad.wav' });

  const { id } = await start([
    { audioId: await user.upload(stemFile('voice', 4, 48_000), '보컬.wav'.normalize('NFD')) },
    { audioId: await user.upload(stemFile('bass', 6, 44_100), 'Audio 03.wav') },
    { audioId: await user.upload(stemFile('chords', 5, 22_050), 'Guitar.wav'), role: 'keys' },
    { audioId: silentId },
  ]);
  const job = await user.finished(id, 'fileName mixReport { silentStems stems { role } }');
  expect(job).toMatchObject({
    fileName: expect.stringMatching(/^mixing_chain_result \(.*LUFS, v1\)\.wav$/),
    mixReport: { silentStems: ['Pad'], stems: [{ role: 'leadVocal' }, { role: 'bass' }, { role: 'keys' }] },
  });
  const { integratedLufs, truePeakDbtp, frames } = measure(await download(job.downloadUrl));
  expect(Math.abs(integratedLufs + 15)).toBeLessThan(0.3);
  expect(truePeakDbtp).toBeLessThanOrEqual(-1);
  expect(frames).toBeGreaterThanOrEqual(6 * 44_100);
  expect(await user.credits()).toBe(2);
});

test('a Chain result has its mix and Inst., is revised for free, and sounds the same in the editor', async () => {
  const user = await studio.user({ plan: 'basic', credits: 5 });
  const ids = [];
  for (const [kind, name] of [
    ['voice', 'Vocal'],
    ['kick', 'Kick'],
    ['bass', 'Bass'],
    ['chords', 'Piano'],
  ])
    ids.push(await user.upload(stemFile(kind, 4, 44_100), `${name}.wav`));
  const first = await mutate(user, 'startMixingChain', 'StartMixingChainInput', {
    stems: ids.map((audioId) => ({ audioId })),
    genre: 'kpop',
  });
  expect((await user.finished(first.id, 'mixReport { balance { assumed reason } }')).mixReport.balance).toEqual({
    assumed: 'rebuild',
    reason: null,
  });

  const changes = {
    genre: 'kpop',
    targetLufs: -10,
    vocalLevelDb: 2,
    hasInstrumental: true,
    stems: [{ audioId: ids[3], role: 'pad' }],
  };
  const { id, cost } = await mutate(user, 'reviseAutomix', 'ReviseAutomixInput', { jobId: first.id, ...changes });
  const { downloads, mixReport } = await user.finished(
    id,
    'downloads { url } mixReport { unmasteredUrl stems { role } }',
  );
  const [master, inst, mix] = await Promise.all(
    [...downloads.map(({ url }) => url), mixReport.unmasteredUrl].map((url) => download(url)),
  );
  expect([cost, mixReport.stems.at(-1).role, measure(inst).frames]).toEqual([0, 'pad', measure(master).frames]);
  expect(Math.abs(measure(master).integratedLufs + 10)).toBeLessThan(0.2);
  expect(measure(inst).integratedLufs).toBeLessThan(-11);
  expect(measure(mix).truePeakDbtp).toBeLessThan(-1);

  const open = async (more = '') => (await user.call(`mutation { openInEditor(jobId: "${id}"${more}) { id } }`)).id;
  const projectId = await open(', withMastering: true');
  expect(await open(', withMastering: true')).toBe(projectId);
  const render = await mutate(user, 'startRender', 'StartRenderInput', {
    projectId,
    quality: 'MEDIUM',
    normalize: false,
  });
  const rendered = await download((await user.finished(render.id)).downloadUrl);
  for (const filter of ['anull', 'lowpass=150', 'bandpass=600', 'highpass=2500']) {
    const [wanted, got] = [master, rendered].map((bytes) =>
      measure(ffmpeg(['-i', '-', '-af', filter, '-f', 'wav', '-'], bytes).stdout),
    );
    expect(Math.abs(got.integratedLufs - wanted.integratedLufs), filter).toBeLessThan(filter === 'anull' ? 0.2 : 0.5);
  }

  const [{ arrangement }] = await studio.sql('SELECT arrangement FROM projects WHERE id = $1', [await open()]);
  expect(arrangement.master.fxChain).toEqual([]);
  expect(arrangement.tracks).toMatchObject(
    Array(4).fill({ outputId: null, sends: [], sidechains: [], automation: [] }),
  );
});

test('a project is mixed for free and left unchanged, and with that mix it renders at the loudness asked for', async () => {
  const user = await studio.user({ plan: 'basic' });
  const { id: projectId } = await user.call('mutation { createProject(input: { title: "Song", bpm: 150 }) { id } }');
  const start = () => mutate(user, 'startProjectMix', 'StartProjectMixInput', { projectId, targetLufs: -11 });
  await expect(start()).rejects.toMatchObject({ code: 'PROJECT_EMPTY' });
  for (const [kind, name] of Object.entries({ voice: 'Vocal', chords: 'Piano' })) {
    const audioId = await user.upload(stemFile(kind, 4, 48_000), `${name}.wav`);
    await mutate(user, 'addTrack', 'AddTrackInput', { projectId, audioId }, 'id');
  }
  const stored = async () => (await user.call(`{ project(id: "${projectId}") { document } }`)).document;
  const before = await stored();
  const { id, cost } = await start();
  const { mixedArrangement } = await user.finished(id, 'mixedArrangement');
  expect([cost, await stored()]).toEqual([0, before]);
  const delay = mixedArrangement.tracks.flatMap(({ fxChain }) => fxChain).find(({ type }) => type === 'Delay');
  expect(delay.settings.time, "a beat at the project's tempo").toBe(400);

  const edits = [{ id: 'mix', operations: diff(before, { ...before, ...mixedArrangement }) }];
  const answer = await mutate(user, 'editProject', 'EditsInput', { id: projectId, edits }, 'refusals { code }');
  expect(answer.refusals).toEqual([]);
  const render = await mutate(user, 'startRender', 'StartRenderInput', { projectId, normalize: false });
  const { integratedLufs, truePeakDbtp } = measure(await download((await user.finished(render.id)).downloadUrl));
  expect(Math.abs(integratedLufs + 11)).toBeLessThan(0.3);
  expect(truePeakDbtp).toBeLessThanOrEqual(-0.9);
});

test('AI Mixing gives rough stems away, sells a mix for 1, separates once, and opens as a project that renders the same file', async () => {
  const user = await studio.user({ plan: 'basic', credits: 4 });
  const song = noise({ seconds: 4 });
  const audioId = await user.upload(song);
  const start = (input) => mutate(user, 'startAiMixing', 'StartAiMixingInput', { audioId, ...input });

  const zip = await start({ outputFormat: 'stem-5' });
  const stems = await user.finished(
    zip.id,
    'fileName separationReport { method stems { isEstimated audio { durationSeconds } } }',
  );
  expect([zip.cost, stems.fileName]).toEqual([0, 'song_stems.zip']);
  expect((await user.call(`{ job(id: "${zip.id}") { revisionsLeft } }`)).revisionsLeft).toBe(0);
  const asMix = mutate(user, 'exportJob', 'ExportJobInput', { jobId: zip.id, outputFormat: 'wav-44' });
  await expect(asMix).rejects.toMatchObject({ code: 'BAD_INPUT' });
  expect(stems.separationReport).toEqual({
    method: 'signal',
    stems: Array(5).fill({ isEstimated: true, audio: { durationSeconds: 4 } }),
  });

  const folder = `${studio.environment.ULLIM_DATA_DIR}/blobs/audio/${audioId}/separation-signal`;
  const writtenAt = () => readdirSync(folder).map((name) => statSync(`${folder}/${name}`).mtimeMs);
  const before = writtenAt();
  const mix = await start({ outputFormat: 'wav-44-24', genre: 'ballad' });
  const mixed = await download((await user.finished(mix.id)).downloadUrl);
  expect([mix.cost, writtenAt()]).toEqual([1, before]);
  expect(Math.abs(measure(mixed).integratedLufs - measure(song).integratedLufs)).toBeLessThan(1.5);

  const project = await user.call(`mutation { openInEditor(jobId: "${mix.id}") { id } }`);
  const render = await mutate(user, 'startRender', 'StartRenderInput', {
    projectId: project.id,
    quality: 'MEDIUM',
    normalize: false,
  });
  expect((await download((await user.finished(render.id)).downloadUrl)).equals(mixed)).toBe(true);
});

test("a passage is free and made once, and the owner's second upload of a song takes the first one's separation", async () => {
  const [user, stranger] = [await studio.user(), await studio.user()];
  const sound = [stemSignal('voice', 4, 48_000)];
  const [wav, flac] = ['-c:a pcm_s16le -f wav', '-sample_fmt s16 -metadata title=again -f flac'].map((codec, at) =>
    readFileSync(save(scratch(`twin-${at}`), sound, 48_000, codec)),
  );
  const audioId = await user.upload(wav);
  const fields = 'separationReport { sampleRate stems { stem downloadUrl audio { name durationSeconds sampleRate } } }';
  const tryIt = () => mutate(user, 'startSeparationPassage', 'StartSeparationPassageInput', { audioId });
  const passage = await tryIt();
  expect((await user.finished(passage.id, fields)).separationReport.stems).toMatchObject([
    { stem: 'vocals', audio: { durationSeconds: 2 } },
    { stem: 'backing', audio: { durationSeconds: 2 } },
  ]);
  expect([passage.cost, await tryIt()]).toEqual([0, passage]);

  async function separated(owner, audioId) {
    const input = { audioId, outputFormat: 'stem-2', keepSampleRate: true };
    const { separationReport } = await owner.finished(
      (await mutate(owner, 'startAiMixing', 'StartAiMixingInput', input)).id,
      fields,
    );
    return {
      ...separationReport,
      path: `${studio.environment.ULLIM_DATA_DIR}/blobs/audio/${audioId}/separation-signal/bass.wav`,
    };
  }
  const first = await separated(user, audioId);
  expect(first).toMatchObject({
    sampleRate: 48_000,
    stems: [{}, { audio: { name: 'song (MR).wav', sampleRate: 48_000 } }],
  });
  expect(measure(await download(first.stems[1].downloadUrl)).frames).toBe(4 * 48_000);
  // A mark, which separating again would not make.
  const marked = readFileSync(first.path).fill(1, 4096, 4104);
  writeFileSync(first.path, marked);
  expect(readFileSync((await separated(user, await user.upload(flac, 'Again.flac'))).path).equals(marked)).toBe(true);
  expect(readFileSync((await separated(stranger, await stranger.upload(wav))).path).equals(marked)).toBe(false);
});
