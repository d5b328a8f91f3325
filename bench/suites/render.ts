import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { type Arrangement, createArrangement, isBus } from '../../audio/core/mixer/arrangement.js';
import { Mixer } from '../../audio/core/mixer/mixer.js';
import { RENDER_FORMATS } from '../../audio/core/mixer/render-formats.js';
import { WindowedSource } from '../../audio/core/mixer/source.js';
import { playbackCopyTask } from '../../audio/node/codecs/playback-copy.js';
import { loadKernels } from '../../audio/node/kernels.js';
import { DIST_DIR } from '../../audio/node/paths.js';
import type { RenderProjectInput } from '../../audio/node/rendering/render-project.js';
import { runTask } from '../../audio/node/threads/pool.js';
import { song } from '../../audio/testing/signals.js';
import { busyTrack, costRow, LARGE_PROJECT, largeProject, loopedSong, TRACK_COUNT } from '../fixtures.js';
import { compareCommands, shellQuoted } from '../measure-command.js';
import type { BenchOptions } from '../suite.js';

const WORKLET_FRAMES = 128;
const PLAYBACK_SECONDS = 30;
const RUN_TASK = `const [, folder, input] = process.argv;
  Promise.all([import(folder + '/threads/pool.js'), import(folder + '/rendering/render-project.js')]).then(
    ([{ runTask }, { renderProjectTask }]) => runTask(renderProjectTask, require(input)))`;
const CASES = [
  { name: 'short.wav', seconds: 30, rateHz: 48_000 },
  { name: 'long.wav', seconds: 300, rateHz: 48_000 },
  { name: 'resampled.wav', seconds: 300, rateHz: 44_100 },
  { name: 'copied.flac', seconds: 300, rateHz: 44_100, hasCopy: true },
];

const AUDIO_IDS = Array.from({ length: TRACK_COUNT }, (_, index) => `song${index}`);
const arrangement = createArrangement(AUDIO_IDS.map((audioId, index) => busyTrack(index, audioId)));

/** The mixer as the AudioWorklet runs it. */
function playbackShare(played: Arrangement, rateHz = 48_000): number {
  const kernels = loadKernels();
  const mixer = new Mixer(kernels, rateHz, played);
  const [left, right] = song({ seconds: PLAYBACK_SECONDS, rateHz });
  const source = new WindowedSource(LARGE_PROJECT.seconds * rateHz, left.length);
  for (let index = 0; index * left.length < source.lengthFrames; index++) source.windows.set(index, { left, right });
  for (const audioId of ['song', ...AUDIO_IDS]) mixer.setSource(audioId, source);
  const block = kernels.block(WORKLET_FRAMES);
  const started = performance.now();
  mixer.play();
  while (mixer.positionFrames < left.length) mixer.process(block, WORKLET_FRAMES);
  return (performance.now() - started) / 1000 / PLAYBACK_SECONDS;
}

export async function run({ runs, scratchDir, earlier }: BenchOptions): Promise<void> {
  const playedCases = {
    '24 stereo tracks with EQ and compressor, four with reverb': arrangement,
    'The large project': createArrangement(largeProject(['song'])),
    'The same, with nine tenths of each track silent': createArrangement(largeProject(['song'], 0.1)),
    'Its buses alone': createArrangement(largeProject(['song']).filter(isBus)),
  };
  console.log(`Playback at 48 kHz, in blocks of ${WORKLET_FRAMES} frames`);
  for (const [name, played] of Object.entries(playedCases)) {
    const share = Math.min(...Array.from({ length: runs }, () => playbackShare(played)));
    console.log(`${name}: ${(100 * share).toFixed(1)}% of real time`);
  }

  const rows: Record<string, object> = {};
  for (const { name, seconds, rateHz, hasCopy } of CASES) {
    const songPath = loopedSong(scratchDir, name, seconds, rateHz);
    const copyPath = hasCopy ? path.join(scratchDir, 'copy') : undefined;
    if (copyPath) await runTask(playbackCopyTask, { path: songPath, sampleRateHz: 48_000, outputPath: copyPath });
    // A file of its own for each track, so that none is helped by another's reading or decoding.
    const pathOf = (audioId: string): string => path.join(scratchDir, audioId);
    for (const audioId of AUDIO_IDS) copyFileSync(copyPath ?? songPath, pathOf(audioId));
    const kind = copyPath ? 'copy' : 'audio';
    const input: RenderProjectInput = {
      arrangement,
      files: Object.fromEntries(AUDIO_IDS.map((id) => [id, { path: pathOf(id), kind, durationSeconds: seconds }])),
      format: RENDER_FORMATS.wav.high,
      normalize: true,
      outputPath: path.join(scratchDir, 'mix.wav'),
    };
    const inputPath = path.join(scratchDir, 'input.json');
    writeFileSync(inputPath, JSON.stringify(input));
    const commandIn = (distDir: string): string =>
      [process.execPath, '-e', RUN_TASK, path.join(distDir, 'audio/node'), inputPath].map(shellQuoted).join(' ');
    const { now, before } = await compareCommands(
      { now: commandIn(DIST_DIR), ...(earlier && { before: commandIn(path.resolve(earlier, 'dist')) }) },
      runs,
    );
    rows[`${seconds} s of ${path.extname(name).slice(1)} at ${rateHz} Hz${hasCopy ? ', with playback copies' : ''}`] = {
      ...costRow(now, seconds),
      ...(before && { 'times the earlier speed': +(before.seconds / now.seconds).toFixed(2) }),
    };
    for (const audioId of AUDIO_IDS) rmSync(pathOf(audioId));
  }
  console.log('The 24 tracks, rendered to a normalised 24-bit WAV, all processes counted');
  console.table(rows);
}
