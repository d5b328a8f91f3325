// The vocal tools on real singing and real drums, beside fat1 and Rubber Band where those are installed.
// In `--folder`, a file whose name begins with "drums" is drums, and any other is dry singing.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import which from 'which';
import { percentiles, tenth } from '../../audio/core/statistics.js';
import { tapeOf } from '../../audio/core/tape/tape.js';
import { hzToPitch, movingMean, stepsIn } from '../../audio/core/voice/contour.js';
import { cleaningAt, DEFAULT_TUNING_STRENGTH } from '../../audio/core/voice/settings.js';
import { trackPitch } from '../../audio/core/voice/track-pitch.js';
import { loadKernels } from '../../audio/node/kernels.js';
import { transpose } from '../../audio/node/voice/transpose.js';
import { treatVocal, type VocalInput } from '../../audio/node/voice/treat-vocal.js';
import { coverTake } from '../../audio/testing/cover-song.js';
import { leftOf, save } from '../../audio/testing/ffmpeg.js';
import { minus, peakOf, randomSource, rmsDb, sine } from '../../audio/testing/signals.js';
import { addNoise, riseTimeMs } from '../../audio/testing/singing.js';
import { songsIn } from '../song-folders.js';
import type { BenchOptions } from '../suite.js';

const RATE_HZ = 44_100;
const FAT1 = ['-p', 'filter:0.02', '-p', 'corr:1', 'http://gareus.org/oss/lv2/fat1'];

const pitchesOf = (samples: Float32Array): Float32Array =>
  trackPitch(tapeOf(loadKernels(), RATE_HZ, [samples])).pitches;
const centsOff = (samples: Float32Array): number =>
  tenth(
    percentiles(
      pitchesOf(samples)
        .filter(Boolean)
        .map((pitch) => 100 * Math.abs(pitch - Math.round(pitch))),
      0.5,
    )[0],
  );

/** Against `NAME_f0.csv` beside the file, whose lines are seconds and hertz. */
function trackedPercent(file: string, samples: Float32Array): number | undefined {
  const labels = file.replace(/\.\w+$/, '_f0.csv');
  if (!existsSync(labels)) return undefined;
  const pitches = pitchesOf(samples);
  const sung = readFileSync(labels, 'utf8')
    .split('\n')
    .map((line) => line.split(',').map(Number))
    .filter(([, hz]) => hz > 0);
  return tenth(
    (100 * sung.filter(([seconds, hz]) => Math.abs(pitches[stepsIn(seconds)] - hzToPitch(hz)) < 0.5).length) /
      sung.length,
  );
}

/** The voice with each "s" 10 dB sharper, and the weights, from 0 to 1, of its sibilants and its vowels. */
function sharpened(voice: Float32Array): { sharp: Float32Array; sibilants: Float32Array; vowels: Float32Array } {
  const reach = RATE_HZ / 100;
  const powerOf = (samples: Float32Array): Float64Array =>
    movingMean(
      samples.map((sample) => sample ** 2),
      reach,
    );
  // A difference has the power of the signal itself at a sixth of the sample rate, and far less for a vowel.
  const [powers, slopes] = [voice, voice.map((sample, at) => sample - (voice[at - 1] ?? 0))].map(powerOf);
  const usual = 10 ** (rmsDb(voice) / 10);
  const sibilants = voice.map((_, at) => Number(slopes[at] > 0.5 * powers[at] && powers[at] > usual / 100));
  const vowels = voice.map((_, at) => Number(slopes[at] < 0.05 * powers[at] && powers[at] > usual / 4));
  const eased = movingMean(sibilants, Math.round(reach / 2));
  return { sharp: voice.map((sample, at) => sample * 10 ** (eased[at] / 2)), sibilants, vowels };
}

async function judgeVoice(file: string, scratchDir: string): Promise<object> {
  const [input, outputPath] = ['in.wav', 'out.wav'].map((name) => path.join(scratchDir, name));
  async function treated(samples: Float32Array, tools: Partial<VocalInput>): Promise<Float32Array> {
    await treatVocal({ path: save(input, [samples]), outputPath, ...tools });
    return leftOf(outputPath);
  }
  const voice = leftOf(file);
  const tuned = async (strength: number, isHard = false): Promise<number> =>
    centsOff(await treated(voice, { tuning: { strength, isHard, key: null } }));

  // A second of room comes first, and the second half is sung 10 dB softer.
  const hum = sine(60, 10 ** ((rmsDb(voice) - 27) / 20), voice.length / RATE_HZ + 1, RATE_HZ);
  const half = RATE_HZ + Math.floor(voice.length / 2);
  const rough = hum.map((sample, at) => sample + (voice[at - RATE_HZ] ?? 0) * (at < half ? 1 : 0.316));
  addNoise(rough, 0, rough.length / RATE_HZ, rmsDb(voice) - 30);
  const cleaned = await treated(rough, { cleaning: cleaningAt(1) });
  const halvesDb = (samples: Float32Array): number[] =>
    [samples.subarray(RATE_HZ, half), samples.subarray(half)].map(rmsDb);
  const noiseDb = (samples: Float32Array): number =>
    rmsDb(samples.subarray(0.2 * RATE_HZ, 0.8 * RATE_HZ)) - Math.max(...halvesDb(samples));
  const { sharp, sibilants, vowels } = sharpened(voice.map((sample) => sample / 4));
  const softened = await treated(sharp, { cleaning: { ...cleaningAt(0), sibilance: 1, plosives: 1 } });
  const changeDb = (weights: Float32Array): number =>
    tenth(
      [softened, sharp]
        .map((samples) => rmsDb(samples.map((sample, at) => sample * weights[at])))
        .reduce((a, b) => a - b),
    );
  const centred = await treated(voice, { tuning: { strength: 1, isHard: false, key: null } });
  const [sung, moved] = [voice, centred].map(pitchesOf);
  const fat1 = which.sync('lv2file', { nothrow: true });
  return {
    'tracked %': trackedPercent(file, voice),
    'noise down dB': tenth(noiseDb(rough) - noiseDb(cleaned)),
    'gap left dB': tenth(Math.abs(halvesDb(cleaned).reduce((a, b) => a - b))),
    'sibilants dB': changeDb(sibilants),
    'vowels dB': changeDb(vowels),
    'clean changed dB': tenth(
      rmsDb(minus(await treated(voice, { cleaning: { ...cleaningAt(0), noise: 1 } }), voice)) - rmsDb(voice),
    ),
    'cents, sung': centsOff(voice),
    default: await tuned(DEFAULT_TUNING_STRENGTH),
    full: centsOff(centred),
    'octave jumps': moved.filter((pitch, step) => pitch && sung[step] && Math.abs(pitch - sung[step]) > 6).length,
    hard: await tuned(1, true),
    fat1: fat1
      ? (execFileSync(fat1, ['-i', input, '-o', outputPath, ...FAT1]), centsOff(leftOf(outputPath)))
      : undefined,
  };
}

function generatedDrums(): Float32Array {
  const random = randomSource(1);
  const hits = Array.from({ length: 16 }, (_, index) => 0.3 + 0.337 * index);
  const drums = new Float32Array(6 * RATE_HZ);
  hits.forEach((seconds, index) => {
    for (let at = 0; at < 0.2 * RATE_HZ; at++) {
      const body = index % 2 ? random() : Math.sin((2 * Math.PI * 110 * at) / RATE_HZ);
      drums[Math.round(seconds * RATE_HZ) + at] = 0.5 * body * Math.min(1, at / 88) * Math.exp(-at / 1200);
    }
  });
  return drums;
}

/** The times of the hits that stand far over the 90 ms before them. */
function clearHits(drums: Float32Array): number[] {
  const step = RATE_HZ / 100;
  const peaks = Array.from({ length: drums.length / step }, (_, at) =>
    peakOf(drums.subarray(at * step, (at + 1) * step)),
  );
  const least = Math.max(...peaks) / 5;
  const isHit = (at: number): boolean =>
    at > 10 && peaks[at] > least && peaks[at] > 10 * Math.max(...peaks.slice(at - 10, at - 1));
  return [...peaks.keys()].filter((at) => isHit(at) && !isHit(at - 1)).map((at) => at / 100);
}

async function judgeHits(name: string, drums: Float32Array, scratchDir: string): Promise<object[]> {
  const hits = clearHits(drums);
  const [input, outputPath] = [save(path.join(scratchDir, 'drums.wav'), [drums]), path.join(scratchDir, 'moved.wav')];
  const riseMs = (samples = leftOf(outputPath)): number => {
    return tenth(hits.reduce((total, seconds) => total + riseTimeMs(samples, seconds), 0) / hits.length);
  };
  const peer = which.sync('rubberband', { nothrow: true });
  const rows = [];
  for (const semitones of [-6, -2, 2, 6]) {
    await transpose({ path: input, semitones, outputPath });
    const ours = riseMs();
    if (peer) execFileSync(peer, ['-q', '-3', '-p', `${semitones}`, input, outputPath], { stdio: 'ignore' });
    rows.push({
      name,
      hits: hits.length,
      semitones,
      'rise ms, before': riseMs(drums),
      after: ours,
      'Rubber Band': peer ? riseMs() : undefined,
    });
  }
  return rows;
}

export async function run({ folder, scratchDir }: BenchOptions): Promise<void> {
  const files = folder
    ? songsIn(folder).map(({ file }) => file)
    : [save(path.join(scratchDir, 'generated.wav'), [coverTake(16)])];
  const rows: Record<string, object> = {};
  const hitRows = await judgeHits('generated', generatedDrums(), scratchDir);
  for (const file of files) {
    const name = path.basename(file);
    if (name.startsWith('drums')) hitRows.push(...(await judgeHits(name, leftOf(file), scratchDir)));
    else rows[name] = await judgeVoice(file, scratchDir);
  }
  console.table(rows);
  console.table(hitRows);
}
