import { existsSync, readFileSync, truncateSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { FORMAT_IDS, OUTPUT_FORMATS } from '../../core/formats.js';
import type { MasterReport } from '../../core/mastering/report.js';
import { measureDamage } from '../../testing/damage.js';
import { ffmpeg, measure, save } from '../../testing/ffmpeg.js';
import { scratchFolder } from '../../testing/scratch-folder.js';
import { amplitudeAt, joined, minus, rmsDb, sine, song, type Stereo } from '../../testing/signals.js';
import { master, type MasterInput } from './master.js';

const inFolder = scratchFolder();
const mix = song({ seconds: 8, gain: 0.1, brightness: 0.03, width: 0.3 });
const mixPath = save(inFolder('mix'), mix);
const referencePath = save(
  inFolder('reference'),
  song({ seconds: 8, seed: 2, gain: 0.5, brightness: 0.15, width: 0.6, drums: 0.6 }),
);
const reference = measure(referencePath);
const settings = { strength: 1, targetLufs: null, ceilingDbtp: -1 };

async function masterOf(path: string, changes: Partial<MasterInput> = {}) {
  const outputPath = inFolder('master');
  const report = await master({
    engineVersion: 2,
    song: { path },
    goal: { reference: { path: referencePath } },
    settings,
    formatId: 'wav-44',
    outputPath,
    ...changes,
  });
  return { report, ...measure(outputPath) };
}

const widthDb = ([left, right]: Stereo) =>
  rmsDb(minus(left, right)) - rmsDb(left.map((sample, at) => sample + right[at]));
const eqAt = ({ spectra }: MasterReport, hz: number) =>
  spectra.midEqDb[spectra.frequenciesHz.findIndex((band) => band >= hz)];

/** Octave levels by ffmpeg's filters, less their mean. */
function toneOf(file: string): number[] {
  const octaves = [63, 125, 250, 500, 1000, 2000, 4000, 8000, 14_000];
  // A run for each, since ffmpeg 7 and later log a run's filter graphs in any order.
  const levels = octaves.map((hz) => {
    const filters = `pan=mono|c0=c0+c1,${`bandpass=${hz}:t=o:w=1,`.repeat(3)}astats=measure_perchannel=none`;
    const log = ffmpeg(['-i', file, '-af', filters, '-f', 'null', '-']).stderr.toString();
    return Number(/RMS level dB: (\S+)/.exec(log)![1]);
  });
  return levels.map((level) => level - levels.reduce((sum, each) => sum + each) / levels.length);
}

describe('with a reference', () => {
  test('matches its loudness, tone and width, and reports what ffmpeg measures', async () => {
    const { report, lufs, truePeakDbtp, audio } = await masterOf(mixPath, { peaksPath: inFolder('peaks') });
    const wanted = toneOf(referencePath);
    const toneErrorDb = (file: string) =>
      Math.max(...toneOf(file).map((level, band) => Math.abs(level - wanted[band])));
    expect(toneErrorDb(mixPath)).toBeGreaterThan(2.5);
    expect(toneErrorDb(inFolder('master'))).toBeLessThan(0.7);
    expect(Math.abs(widthDb(mix) - widthDb(reference.audio))).toBeGreaterThan(5);
    expect(Math.abs(widthDb(audio) - widthDb(reference.audio))).toBeLessThan(0.5);
    expect(Math.abs(lufs - reference.lufs)).toBeLessThan(0.15);
    expect(report).toMatchObject({ stoppedShort: false, warnings: [] });
    expect(Math.abs(report.after.integratedLufs - lufs)).toBeLessThan(0.1);
    expect(Math.abs(report.after.truePeakDbtp - truePeakDbtp)).toBeLessThan(0.15);
    expect(report.widthAfterDb).toBeCloseTo(widthDb(audio), 1);
    expect(readFileSync(inFolder('peaks'))).toHaveLength(800);
  });

  test.each(FORMAT_IDS)('%s holds the ceiling, the loudness and the length', async (formatId) => {
    const loud = { ...settings, targetLufs: -11 };
    const { lufs, truePeakDbtp, audio, report } = await masterOf(mixPath, { formatId, settings: loud });
    expect(report.limitingDb + report.loudness.clippingDb).toBeGreaterThan(2);
    expect(truePeakDbtp).toBeLessThanOrEqual(-1);
    expect(Math.abs(lufs + 11)).toBeLessThanOrEqual(0.2);
    expect(audio[0].length).toBe(8 * OUTPUT_FORMATS[formatId].sampleRateHz);
  });

  test.each(['wav-44-24', 'flac-96'] as const)('the preview is the opening of the %s file', async (formatId) => {
    const previews = [];
    const order = {
      engineVersion: 2 as const,
      song: { path: mixPath },
      goal: { reference: { path: referencePath } },
      settings,
      formatId,
    };
    const outputPath = inFolder('previewed');
    const onPreview = (preview) => previews.push({ ...preview, hasFile: existsSync(outputPath + formatId) });
    const report = await master({ ...order, outputPath: outputPath + formatId, hasPreview: true }, { onPreview });
    expect(previews).toMatchObject([{ durationSeconds: 4, hasFile: false }]);
    expect(previews[0].integratedLufs).toBeCloseTo(report.after.integratedLufs, 0);

    // Both are cut at 20 kHz, over which resamplers differ.
    const decode = (...input) =>
      new Float32Array(
        new Uint8Array(
          ffmpeg([
            ...input,
            '-af',
            'aresample=48000:filter_size=256,aresample=40000:filter_size=256',
            '-t',
            '3.9',
            '-f',
            'f32le',
            '-',
          ]).stdout,
        ).buffer,
      );
    const heard = decode('-f', 'f32le', '-ar', '48000', '-ac', '2', '-i', previews[0].path);
    expect(rmsDb(minus(heard, decode('-i', outputPath + formatId))) - rmsDb(heard)).toBeLessThan(-50);
  });

  test('a long MP3 that needs more room is encoded in full only once', async () => {
    const path = save(
      inFolder('long'),
      mix.map((side) => joined(Array(8).fill(side))),
    );
    const outputPath = inFolder('long-master');
    const order = {
      engineVersion: 2 as const,
      song: { path },
      goal: { reference: { path: referencePath } },
      outputPath,
      hasPreview: true,
    };
    const stages = [];
    await master(
      { ...order, settings: { ...settings, targetLufs: -7 }, formatId: 'mp3-320' },
      { onPreview: () => stages.push('preview'), onProgress: (stage) => stage === stages.at(-1) || stages.push(stage) },
    );
    expect(stages.join(' ')).toMatch(/^analyzing matching preview preview (preview rendering )+verifying$/);
    expect(measure(outputPath).truePeakDbtp).toBeLessThanOrEqual(-1);
  });

  test('at strength 0 it changes only the level, to the sample', async () => {
    const tone = sine(997, 0.01, 3, 44_100);
    const { audio } = await masterOf(save(inFolder('tone'), [tone, tone]), {
      settings: { ...settings, strength: 0, targetLufs: -20 },
    });
    expect(rmsDb(minus(audio[0], sine(997, 0.1, 3, 44_100)).subarray(9000, -9000))).toBeLessThan(-70);
  });

  test('engine version 1 stops short, and says so, rather than crush a song', async () => {
    const sparse = save(inFolder('sparse'), song({ seconds: 8, gain: 0.03, drums: 8 }));
    const { report, lufs, truePeakDbtp } = await masterOf(sparse, {
      engineVersion: 1,
      settings: { strength: 0, targetLufs: -6, ceilingDbtp: -2 },
    });
    expect(report.stoppedShort).toBe(true);
    expect(lufs).toBeLessThan(-7);
    expect(truePeakDbtp).toBeLessThanOrEqual(-2);
    expect(report.limitingDb).toBeGreaterThan(2);
    expect(report.limitingDb).toBeLessThan(9);
  });

  test.each([
    ['brief, loud hi-hats', { drums: 8, brightness: 0.6 }, 'residual'],
    ['a dense bed', { drums: 1.5, brightness: 1 }, 'spread'],
  ])('with %s, version 1 stops short at a limit and within both', async (_what, style, limit) => {
    const input = song({ seconds: 5, gain: 0.03, ...style });
    const { report, audio } = await masterOf(save(inFolder('pushed'), input), {
      engineVersion: 1,
      settings: { strength: 0, targetLufs: -6, ceilingDbtp: -2 },
    });
    const { residualDb, spreadDb } = measureDamage(input, audio);
    expect(report.stoppedShort).toBe(true);
    expect(residualDb).toBeLessThanOrEqual(-30);
    expect(spreadDb).toBeLessThanOrEqual(6.5);
    if (limit === 'residual') expect(residualDb).toBeGreaterThan(-35);
    else expect(spreadDb).toBeGreaterThan(5.5);
  });

  test('narrows a wide loudness range toward the reference', async () => {
    const uneven = save(
      inFolder('uneven'),
      mix.map((side) => joined([side.map((sample) => sample / 2.5), side])),
    );
    const { report, rangeLu } = await masterOf(uneven, { settings: { ...settings, targetLufs: -20 } });
    expect(measure(uneven).rangeLu - rangeLu).toBeGreaterThan(1.5);
    expect(report.compressionDb).toBeLessThanOrEqual(3.001);
  });

  test('does not take the treble off a song because the reference has none', async () => {
    const path = save(inFolder('telephone'), reference.audio, 44_100, '-ar 8000 -f wav');
    const { report } = await masterOf(mixPath, { goal: { reference: { path } } });
    expect(Math.abs(eqAt(report, 10_000))).toBeLessThan(0.1);
  });
});

test('a genre moves the tone gently, each in its own way, to the chosen loudness', async () => {
  const dubstep = await masterOf(mixPath, { goal: { genre: 'dubstep' }, settings: { ...settings, targetLufs: -16 } });
  const classical = await masterOf(mixPath, { goal: { genre: 'classical' } });
  expect([dubstep.lufs, classical.lufs]).toEqual([-16, -14]);
  expect(eqAt(dubstep.report, 50)).toBeGreaterThan(eqAt(classical.report, 50) + 1);
  expect(Math.max(...dubstep.report.spectra.midEqDb.map(Math.abs))).toBeLessThanOrEqual(4);
  expect(dubstep.report.reference).toBeNull();
});

describe('awkward songs', () => {
  const [left, right] = mix;
  test.each([
    ['CLIPPED', mix.map((side) => side.map((sample) => Math.max(-0.5, Math.min(0.5, 8 * sample))))],
    ['DC_OFFSET', [left.map((sample) => sample + 0.2), right]],
    ['OUT_OF_PHASE', [left, left.map((sample) => -sample)]],
    ['REPAIRED_SAMPLES', [left.with(5000, NaN), right.with(70_000, 1e20)]],
    ['MONO', [left]],
    ['DOWNMIXED', [left, right, left, left, right, left]],
  ])('%s is mastered, with that warning', async (warning, channels) => {
    const { report, lufs, truePeakDbtp, audio } = await masterOf(save(inFolder('awkward'), channels));
    expect(report.warnings).toEqual([warning]);
    expect(Math.abs(lufs - reference.lufs)).toBeLessThan(0.15);
    expect(truePeakDbtp).toBeLessThanOrEqual(-1);
    expect(Math.abs(audio[0].reduce((sum, sample) => sum + sample) / audio[0].length)).toBeLessThan(0.001);
    expect(JSON.stringify(report.spectra)).not.toContain('null');
  });

  test('a file that was cut off is mastered, with that warning', async () => {
    const file = save(inFolder('cut'), mix);
    truncateSync(file, 2_000_000);
    expect((await masterOf(file)).report.warnings).toEqual(['INCOMPLETE']);
  });

  test.each([
    ['an 8 kHz file', '-ar 8000 -f wav', 4300],
    ['a 48 kbps MP3', '-b:a 48k -cutoff 9000 -f mp3', 10_500],
  ])('the bands that %s lacks are not boosted', async (_, options, emptyFromHz) => {
    const { report } = await masterOf(save(inFolder('dull'), mix, 44_100, options));
    expect(report.warnings).toContain('BAND_LIMITED');
    const { frequenciesHz, midEqDb, sideEqDb } = report.spectra;
    for (const curve of [midEqDb, sideEqDb])
      expect(Math.max(...curve.filter((_, band) => frequenciesHz[band] > emptyFromHz))).toBeLessThanOrEqual(0);
  });

  test('48 kHz to 48 kHz keeps what 44.1 kHz could not carry', async () => {
    const high = sine(23_000, 0.02, 3, 48_000);
    const path = save(
      inFolder('wide'),
      song({ seconds: 3, rateHz: 48_000 }).map((side) => minus(side, high)),
      48_000,
    );
    const { audio } = await masterOf(path, { formatId: 'wav-48-24', settings: { ...settings, strength: 0 } });
    expect(amplitudeAt(audio[0], 23_000, 48_000)).toBeGreaterThan(0.01);
  });

  test.each([
    ['AUDIO_SILENT', new Float32Array(88_200)],
    ['AUDIO_TOO_SHORT', sine(440, 0.5, 0.05, 44_100)],
  ])('%s names the file at fault and writes nothing', async (code, samples) => {
    const path = save(inFolder('unusable'), [samples, samples]);
    const outputPath = inFolder('never');
    await expect(masterOf(path, { outputPath })).rejects.toMatchObject({ code, details: { role: 'song' } });
    await expect(masterOf(mixPath, { outputPath, goal: { reference: { path } } })).rejects.toMatchObject({
      code,
      details: { role: 'reference' },
    });
    expect(existsSync(outputPath)).toBe(false);
  });
});
