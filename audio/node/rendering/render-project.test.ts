import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import AdmZip from 'adm-zip';
import { expect, test } from 'vitest';
import {
  db,
  difference,
  fx,
  impulse,
  kernels,
  noise,
  overflowingEqs,
  peak,
  peakFrame,
  sine,
} from '../../core/effects/testing/rig.js';
import { MidiSource } from '../../core/midi/midi-source.js';
import { parseMidiSong } from '../../core/midi/parse.js';
import { midiFile, off, on } from '../../core/midi/testing/midi-files.js';
import { createArrangement, createBus, createClip, createLane } from '../../core/mixer/arrangement.js';
import { RENDER_FORMATS } from '../../core/mixer/render-formats.js';
import { playBack, rate, sourceOf, track } from '../../core/mixer/testing/playback.js';
import { measure, save } from '../../testing/ffmpeg.js';
import { scratchFolder } from '../../testing/scratch-folder.js';
import { playbackCopy } from '../codecs/playback-copy.js';
import { runTask } from '../threads/pool.js';
import { renderProject, renderProjectTask } from './render-project.js';

const at = scratchFolder();
const write = (name, left, right = left) => save(at(name), [left, right], rate);
const audio = (path) => ({ path, kind: 'audio' });
const order = (tracks, files, more) => ({
  arrangement: createArrangement(tracks),
  files,
  format: RENDER_FORMATS.wav.high,
  normalize: false,
  outputPath: at('out'),
  ...more,
});
const tone = audio(
  write(
    'tone.wav',
    sine(440, 0.1, 1, rate).map((sample, frame) => sample * Math.sin((Math.PI * frame) / rate)),
  ),
);

test('the render is the playback, with MIDI, clips, effects, buses, sidechains and automation on two threads', async () => {
  const [left, right] = [noise(rate, 0.3, 1), noise(rate, 0.3, 2)];
  const midi = midiFile([
    [
      [0, on(60)],
      [0, on(38, 100, 9)],
      [700, off(60)],
    ],
  ]);
  writeFileSync(at('a.mid'), midi);
  const chains = [
    [fx('Reverb', { decay: 0.5 })],
    [fx('StereoWidth'), fx('Limiter')],
    [fx('Saturation')],
    [fx('Compressor')],
    [],
  ];
  const tracks = Array.from({ length: 10 }, (_, index) =>
    track(`${index}`, {
      audioId: index === 4 ? 'midi' : 'noise',
      startSeconds: 0.07 * index,
      trimStartSeconds: 0.05 * (index % 7),
      trimEndSeconds: 0.1,
      fadeOutSeconds: 0.1,
      pan: index / 5 - 1,
      mute: index === 3,
      fxChain: chains[index % 5],
      outputId: index % 3 ? null : 'group',
      sends: [{ id: 'return', level: 0.3, preFader: index % 2 === 0 }],
      sidechains: index === 8 ? [{ id: 'Compressor', sourceId: '3' }] : [],
      automation: [
        createLane('volume', [
          [0.2, 1],
          [0.7, 0.2],
        ]),
        createLane(index % 2 ? 'pan' : 'send:return', [
          [0.1, 0],
          [1, 1],
        ]),
        createLane('fx:Reverb:mix', [
          [0.3, 0.1],
          [0.6, 0.8],
        ]),
      ],
    }),
  );
  // Out of order, and overlapping.
  tracks[1].clips.push(
    createClip({ id: 'more', audioId: 'noise', startSeconds: 0.8, trimEndSeconds: 0.5, gainDb: -3 }),
  );
  tracks.push(
    createBus('group', { id: 'group', fxChain: [fx('Limiter')], sends: [{ id: 'return', level: 1, preFader: false }] }),
    createBus('return', { id: 'return', fxChain: [fx('Saturation'), fx('Delay', { time: 90 })] }),
  );
  const arrangement = createArrangement(tracks, { volume: 1.5, fxChain: [fx('Saturation')] });
  const shares = [];
  const files = { noise: audio(write('noise.wav', left, right)), midi: { path: at('a.mid'), kind: 'midi' } };
  const report = await runTask(renderProjectTask, order(tracks, files, { arrangement }), {
    onProgress: (_, share) => shares.push(share),
  });

  const rendered = measure(at('out')).audio;
  const sources = { midi: new MidiSource(kernels, rate, parseMidiSong(midi)), noise: sourceOf(left, right) };
  const played = playBack(arrangement, sources, rendered[0].length);
  for (const [side, samples] of [played.left, played.right].entries())
    expect(db(difference(samples.subarray(0, -2400), rendered[side]))).toBeLessThan(-120);
  expect(report.durationSeconds).toBe(rendered[0].length / rate);
  expect(measure(at('out')).truePeakDbtp).toBeLessThanOrEqual(-0.9);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBe(1);
});

test('compressed tracks, which are decoded first, all arrive', async () => {
  const tracks = Array.from({ length: 5 }, (_, index) => track(`${index}`, { audioId: 'a', startSeconds: index / 10 }));
  await renderProject(order(tracks, { a: audio(save(at('click.flac'), [impulse(4800, 100, 0.5)], rate, '-ac 1')) }));
  const [left] = measure(at('out')).audio;
  expect(tracks.map((_, index) => left[100 + 4800 * index])).toEqual([0.5, 0.5, 0.5, 0.5, 0.5]);
});

test.each([0, 1])(
  'a broken track in half %i of a large project stops both halves and leaves no file',
  async (broken) => {
    const before = readdirSync(at());
    const tracks = Array.from({ length: 6 }, (_, index) =>
      track(`${index}`, { audioId: index === broken ? 'b' : 'a' }),
    );
    const rendering = renderProject(
      order(tracks, { a: tone, b: { ...tone, durationSeconds: 5 } }, { outputPath: at('failed') }),
    );
    await expect(rendering).rejects.toMatchObject({ code: 'TRACK_UNREADABLE', details: { trackId: `${broken}` } });
    expect(readdirSync(at())).toEqual(before);
  },
);

test('a click at the very end keeps its echo', async () => {
  await renderProject(
    order([track('a', { fxChain: [fx('Delay', { feedback: 0 })] })], {
      a: audio(write('end.wav', impulse(rate, rate - 1, 0.5))),
    }),
  );
  expect(measure(at('out')).audio[0][1.5 * rate - 1]).toBeCloseTo(0.125, 5);
});

test('a click as WAV and as MP3 at another rate coincide', async () => {
  const files = {
    a: audio(write('click.wav', impulse(rate, rate / 2, 0.5))),
    b: audio(save(at('click.mp3'), [impulse(44_100, 22_050, 0.5)], 44_100, '-f mp3')),
  };
  await renderProject(order([track('a', { pan: -1 }), track('b', { pan: 1 })], files));
  const [left, right] = measure(at('out')).audio;
  expect([peakFrame(left), peakFrame(right)]).toEqual([rate / 2, rate / 2]);
});

test('a float file peaking at 2, turned down to a quarter, peaks at a clean 0.5', async () => {
  await renderProject(order([track('a', { volume: 0.25 })], { a: audio(write('hot.wav', sine(1000, 2, 0.5, rate))) }));
  expect(difference(measure(at('out')).audio[0], sine(1000, 0.5, 0.5, rate))).toBeLessThan(1e-6);
});

test.each([
  ['wav', 'low', 0.1],
  ['mp3', 'low', 1.3],
])('%s %s is normalised to just under -1 dBTP', async (codec, quality, slackDb) => {
  await renderProject(order([track('a')], { a: tone }, { format: RENDER_FORMATS[codec][quality], normalize: true }));
  const { truePeakDbtp } = measure(at('out'));
  expect(truePeakDbtp).toBeLessThanOrEqual(-1);
  expect(truePeakDbtp).toBeGreaterThanOrEqual(-1 - slackDb);
});

test('stems are aligned, share one gain against clipping, and have safe UTF-8 names', async () => {
  const tracks = [
    track('a', { name: '보컬'.normalize('NFD'), volume: 2 }),
    track('b', { audioId: 'a', name: '../a/b', startSeconds: 0.5, mute: true, fxChain: [fx('StereoWidth')] }),
  ];
  const report = await renderProject(
    order(tracks, { a: audio(write('loud.wav', impulse(rate, 100, 0.9))) }, { stems: true }),
  );
  expect(report.stemNames).toEqual(['01 보컬.wav', '02 .._a_b.wav']);
  const zip = readFileSync(at('out'));
  expect(zip.readUInt16LE(6) & 0x800).toBe(0x800);
  const [first, second] = report.stemNames.map((name) => {
    const start = zip.indexOf('RIFF', zip.indexOf(name));
    writeFileSync(at('stem'), zip.subarray(start, start + 8 + zip.readUInt32LE(start + 4)));
    return measure(at('stem')).audio[0];
  });
  expect([first.length, second.length, peakFrame(first), peakFrame(second)]).toEqual([
    1.5 * rate,
    1.5 * rate,
    100,
    rate / 2 + 100,
  ]);
  expect(peak(first) / peak(second)).toBeCloseTo(2, 4);
  expect(db(peak(first) / 1.8)).toBeCloseTo(report.gainDb, 3);
});

test.each([
  ['unlisted', undefined],
  ['missing', { ...audio(at('nowhere')), durationSeconds: 1 }],
  ['not audio', audio(import.meta.filename)],
  ['not MIDI', { ...tone, kind: 'midi' }],
  ['cut short', { ...tone, durationSeconds: 5 }],
])('a track that is %s fails the render by name, and leaves nothing', async (_, b) => {
  const rendering = renderProject(
    order([track('a'), track('b', { name: '베이스' })], { a: tone, b }, { outputPath: at('failed') }),
  );
  await expect(rendering).rejects.toMatchObject({
    code: 'TRACK_UNREADABLE',
    details: { trackId: 'b', trackName: '베이스' },
  });
  expect(existsSync(at('failed'))).toBe(false);
});

test('stems are those chosen, and a bus or a ducked track is as it sounds in the mix', async () => {
  const ducking = {
    fxChain: [fx('Compressor', { threshold: -50, ratio: 20 })],
    sidechains: [{ id: 'Compressor', sourceId: 'k' }],
  };
  const tracks = [
    track('k', { audioId: 'loud', name: 'kick', mute: true }),
    track('a', { name: 'bass', outputId: 'g', ...ducking }),
    createBus('group', { id: 'g', name: 'low', volume: 0.5 }),
  ];
  const files = { a: tone, loud: audio(write('key.wav', sine(50, 0.9, 1, rate))) };
  await renderProject(order(tracks, files));
  const [mix] = measure(at('out')).audio;
  const { stemNames } = await renderProject(order(tracks, files, { stems: true, trackIds: ['g', 'a'] }));
  expect(stemNames).toEqual(['01 bass.wav', '02 low.wav']);
  writeFileSync(at('stem'), new AdmZip(at('out')).readFile(stemNames[1]));
  expect(difference(measure(at('stem')).audio[0], mix)).toBeLessThan(1e-6);
  expect(db(peak(mix) / 0.05)).toBeLessThan(-30);
});

test('a project with nothing audible is refused', async () => {
  await expect(renderProject(order([track('a', { mute: true })], { a: tone }))).rejects.toMatchObject({
    code: 'NOTHING_AUDIBLE',
  });
});

test.each(['mixing', 'rendering', 'packing'])('cancelling stems while %s leaves no file', async (when) => {
  const before = readdirSync(at());
  const abort = new AbortController();
  const options = { signal: abort.signal, onProgress: (stage) => stage === when && abort.abort() };
  await expect(
    renderProject(order([track('a')], { a: tone }, { stems: true, outputPath: at('cancelled') }), options),
  ).rejects.toThrow(/abort/);
  expect(readdirSync(at())).toEqual(before);
});

test.each([true, false])(
  'a track that overflows is reported as it is written (master limiter: %s)',
  async (limiter) => {
    const arrangement = createArrangement([track('a', { fxChain: overflowingEqs })], { limiter });
    const { loudness, clipped } = await renderProject(order([], { a: tone }, { arrangement }));
    const file = measure(at('out'));
    expect(clipped).toBe(!limiter);
    expect(Math.abs(loudness.integratedLufs - file.lufs)).toBeLessThan(0.3);
    expect(db(peak(file.audio[0])) < -1).toBe(limiter);
  },
);

test('a file that is resampled as it is read sounds as its playback copy does', async () => {
  const path = save(at('slower.wav'), [noise(44_100, 0.3, 1), noise(44_100, 0.3, 2)], 44_100, '-c:a pcm_s24le');
  await playbackCopy({ path, sampleRateHz: rate, outputPath: at('copy') }, {});
  const tracks = [track('one', { audioId: 'one', startSeconds: 0.1, trimStartSeconds: 0.6 })];
  tracks[0].clips.push(createClip({ id: 'two', audioId: 'one', startSeconds: 0.4, trimEndSeconds: 0.3 }));
  const renders = [];
  for (const one of [audio(path), { path: at('copy'), kind: 'copy', durationSeconds: 1 }]) {
    await renderProject(order(tracks, { one }));
    renders.push(readFileSync(at('out')));
  }
  expect(peak(measure(at('out')).audio[0])).toBeGreaterThan(0.2);
  expect(renders[0].equals(renders[1])).toBe(true);
});
