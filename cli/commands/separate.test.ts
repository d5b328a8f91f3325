import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ffmpeg, save } from '../../audio/testing/ffmpeg.js';
import { saveGainModel } from '../../audio/testing/onnx-graph.js';
import { scratchFolder } from '../../audio/testing/scratch-folder.js';
import { sine, song } from '../../audio/testing/signals.js';
import { samplesOf, sdrDb, sumOf } from '../../audio/testing/sdr.js';

const inFolder = scratchFolder();
const bin = path.join(import.meta.dirname, '../../bin/ullim.js');
const env = { ...process.env, ULLIM_MODEL_DIR: '', ULLIM_DATA_DIR: 'data' };
const ullim = (...args: string[]) =>
  new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) =>
    execFile(process.execPath, [bin, ...args], { cwd: inFolder(), env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
save(inFolder('song.wav'), song({ seconds: 1 }));

test('with no model, a loud song at 48 kHz gives stems of its length, unshifted', async () => {
  const chord = (rateHz: number) =>
    [220, 3000].map((hz) => sine(hz, 0.988, 2, rateHz).map((x, at) => x * Math.sin((Math.PI * at) / rateHz / 2)));
  save(inFolder('새벽 #2.flac'), chord(48_000), 48_000, '-f flac');
  const run = await ullim('separate', '새벽 #2.flac', '--stems', '9', '-o', 'out/새벽', '--model-dir', 'none');
  expect(run.stderr).toContain('no model is installed');
  const { method, gainDb, stems } = JSON.parse(run.stdout);
  expect(method).toBe('signal');
  expect(readdirSync(inFolder('out/새벽'))).toHaveLength(9);
  const total = sumOf(stems.map((stem: { path: string }) => ({ path: inFolder(stem.path) })));
  expect(sdrDb(samplesOf(save(inFolder('at-44.wav'), chord(44_100))), total, gainDb)).toBeGreaterThan(60);
});

test("two stems at the song's own rate sum to it, even above what the separator hears", async () => {
  const file = save(inFolder('96.wav'), [sine(440, 0.3, 1, 96_000), sine(30_000, 0.3, 1, 96_000)], 96_000);
  const run = await ullim('separate', '96.wav', '--stems', '2', '--keep-sample-rate', '-o', 'two');
  const { sampleRate, gainDb } = JSON.parse(run.stdout);
  expect([sampleRate, readdirSync(inFolder('two'))]).toEqual([96_000, ['backing.wav', 'vocals.wav']]);
  const floatsOf = (path: string) =>
    new Float32Array(new Uint8Array(ffmpeg(['-i', path, '-f', 'f32le', '-']).stdout).buffer);
  const [backing, vocals] = ['backing', 'vocals'].map((name) => floatsOf(inFolder(`two/${name}.wav`)));
  expect(
    sdrDb(
      floatsOf(file),
      backing.map((sample, at) => sample + vocals[at]),
      gainDb,
    ),
  ).toBeGreaterThan(60);
});

test('bad input exits 2 with one line, and leaves nothing', async () => {
  writeFileSync(inFolder('notes.wav'), 'not a song');
  save(inFolder('silent.wav'), [new Float32Array(5000)]);
  save(inFolder('bass.wav'), song({ seconds: 0.1 }));
  for (const [cause, ...args] of [
    ['notes.wav: ', 'notes.wav', '-o', 'refused'],
    ['silent.wav: the song is silent', 'silent.wav', '-o', 'refused'],
    ['Choose from 2, 4, 5, 9', 'song.wav', '--stems', '6', '-o', 'refused'],
    ['cannot be used as a folder', 'song.wav', '-o', 'notes.wav'],
    ['would replace an input', 'bass.wav', '-o', '.'],
  ]) {
    const { status, stderr } = await ullim('separate', ...args);
    expect([status, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(cause)]]);
    expect(existsSync(inFolder('refused'))).toBe(false);
  }
});

test('a model is installed only once its licence is accepted and its hash matches', async () => {
  const model = readFileSync(saveGainModel(inFolder('served'), [0.1, 0.2, 0.1, 0.2, 0.3, 0.1]));
  const oid = createHash('sha256').update(model).digest('hex');
  const pages: Record<string, Buffer | string> = {
    '/api/models/StemSplitio/htdemucs-6s-onnx/tree/main': JSON.stringify([{ path: 'htdemucs_6s.onnx', lfs: { oid } }]),
    '/StemSplitio/htdemucs-6s-onnx/resolve/main/htdemucs_6s.onnx': model,
  };
  let requests = 0;
  const server = createServer(({ url }, response) => {
    requests++;
    response.writeHead(url! in pages ? 200 : 404).end(pages[url!]);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const install = (...args: string[]) => ullim('model', 'install', '--base-url', baseUrl, ...args);

  expect(await install('htdemucs-6s')).toMatchObject({ status: 2, stderr: expect.stringContaining('research only') });
  expect(requests).toBe(0);
  expect((await install('--accept-licence')).stderr).toContain('answered 404');
  const mismatch = await install('htdemucs-6s', '--accept-licence', '--sha256', '0'.repeat(64));
  expect(mismatch).toMatchObject({ status: 1, stderr: expect.stringContaining('nothing was installed') });
  expect(readdirSync(inFolder('data/models'))).toEqual([]);

  const installed = await install('htdemucs-6s', '--accept-licence');
  expect(JSON.parse(installed.stdout)).toMatchObject({ sha256: oid, check: { isPassed: false, error: null } });
  expect(installed.stderr).toContain('is installed, but did not pass its check');
  const run = await ullim('separate', 'song.wav', '-o', 'four');
  expect(JSON.parse(run.stdout)).toMatchObject({ method: 'model', model: 'htdemucs-6s' });
  expect(readdirSync(inFolder('four')).sort()).toEqual(['bass.wav', 'drums.wav', 'guitar.wav', 'vocals.wav']);
});
