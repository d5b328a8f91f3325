// The part of a cover that no control changes: the key change, and placing, cleaning and balancing the takes.
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { type BlockStream, processStream, tapStream } from '../../core/block-stream.js';
import { alignTake, findIn, type Guide } from '../../core/cover/align.js';
import { voiceChain } from '../../core/cover/arrange.js';
import { balanceTake, findClash, targetLufsOf, voiceToneOf, workingGainDb } from '../../core/cover/balance.js';
import { fittingSemitones } from '../../core/cover/doubts.js';
import type { Alignment, CoverPlan, CoverTake, TakeRole } from '../../core/cover/plan.js';
import { Chain } from '../../core/effects/chain.js';
import { assertMasterable } from '../../core/mastering/masterable.js';
import { type AudioProfile, loudnessOf, profileStream } from '../../core/meters/profile.js';
import { hearHarmony } from '../../core/music/harmony.js';
import { transposeKey } from '../../core/music/key.js';
import type { Heard } from '../../core/music/match-music.js';
import type { MusicFacts } from '../../core/music/music-facts.js';
import { playTape, type Tape } from '../../core/tape/tape.js';
import { gainRider } from '../../core/tone/density.js';
import { centred } from '../../core/voice/centre.js';
import type { Contour } from '../../core/voice/contour.js';
import { melodyOf, packMelody } from '../../core/voice/melody.js';
import { withoutHum } from '../../core/voice/noise.js';
import { findPhrases } from '../../core/voice/phrases.js';
import { cleaningAt } from '../../core/voice/settings.js';
import { singingFactsOf } from '../../core/voice/singing-facts.js';
import { trackPitch } from '../../core/voice/track-pitch.js';
import { openAudio } from '../codecs/decode.js';
import { resample } from '../codecs/resample.js';
import { type RecordTape, withTapes } from '../files/disk-tape.js';
import { loadKernels } from '../kernels.js';
import { stagedProgress } from '../threads/progress.js';
import { defineTask, type TaskOptions } from '../threads/task.js';
import { transposeStream } from '../voice/transpose.js';
import { cleanTape } from '../voice/treat-vocal.js';
import { writeTape } from '../voice/write-audio.js';

export interface TakeFile {
  path: string;
  name: string;
  role: TakeRole;
  /** Where it starts on the backing track, if that is known. */
  offsetSeconds?: number | null;
}

export interface PrepareCoverInput {
  backing: { path: string; name: string; music: MusicFacts };
  /** The song with its own singer, in the backing track's key before any change. */
  originalPath?: string;
  /** The lead first. */
  takes: TakeFile[];
  semitones: number;
  cleaning: number;
  /** For the files that it makes. */
  folder: string;
}

export interface PreparedCover {
  plan: CoverPlan;
  /** The input's own, unless its key was changed. */
  backingPath: string;
  takes: { path: string; melodyPath: string }[];
}

const LEAST_SCALE_CONFIDENCE = 0.5;
const LEAST_TUNING_CONFIDENCE = 0.4;

const heard = (tape: Tape): Heard => ({ tape, harmony: hearHarmony(tape) });

async function profileOf({ kernels, sampleRateHz }: Tape, blocks: BlockStream, gainDb = 0): Promise<AudioProfile> {
  const source = gainDb ? tapStream(blocks, gainRider(kernels, sampleRateHz, [gainDb])) : blocks;
  const facts = { sampleRateHz, channels: 2, repairedSamples: 0 };
  return (await profileStream(kernels, source, facts, { hearsFaults: false })).profile;
}

interface Bench {
  input: PrepareCoverInput;
  record: RecordTape;
  signal?: AbortSignal;
  backing: AudioProfile;
  /** The takes as they came. */
  sung: Tape[];
}

interface PreparedTake {
  take: CoverTake;
  files: PreparedCover['takes'][number];
  contour: Contour;
  treated: AudioProfile;
}

async function prepareTake(
  bench: Bench,
  index: number,
  raw: Tape,
  place: Alignment,
  onProgress: (share: number) => void,
): Promise<PreparedTake> {
  const { input, record, signal, backing } = bench;
  const { role, name } = input.takes[index];
  const { kernels, sampleRateHz } = raw;
  const cleaned = await cleanTape(raw, cleaningAt(input.cleaning), record, (share) => onProgress(share / 2));
  // Turned up now, since a quiet take would need more gain than a clip has.
  const liftDb = workingGainDb(await profileOf(raw, playTape(cleaned.tape)));
  const tape = await record(
    tapStream(playTape(cleaned.tape), gainRider(kernels, sampleRateHz, [liftDb])),
    sampleRateHz,
  );
  const contour = withoutHum(trackPitch(tape));
  const files = {
    path: path.join(input.folder, `clean-${index}.wav`),
    melodyPath: path.join(input.folder, `melody-${index}`),
  };
  await writeFile(files.melodyPath, packMelody(melodyOf(tape, contour.pitches)));
  const writtenDb = await writeTape(tape, { outputPath: files.path }, signal, (share) => onProgress(0.6 + 0.2 * share));

  const voice = await profileOf(tape, playTape(tape), writtenDb);
  const [tone, inputGainDb] = [voiceToneOf(voice, contour.pitches), workingGainDb(voice)];
  const chain = new Chain(kernels, sampleRateHz, voiceChain(tone, 0));
  const driven = tapStream(playTape(tape), gainRider(kernels, sampleRateHz, [writtenDb + inputGainDb]));
  const treated = await profileOf(tape, processStream(kernels, driven, chain));
  chain.dispose();
  const measured = {
    role,
    ...place,
    phrases: findPhrases(contour),
    treated,
    raw: await profileOf(raw, playTape(bench.sung[index])),
  };
  const take = {
    role,
    name,
    ...place,
    ...tone,
    inputGainDb,
    ...balanceTake(measured, backing),
    cleaning: cleaned.report,
  };
  return { take, files, contour, treated };
}

export async function prepareCover(
  input: PrepareCoverInput,
  { signal, onProgress }: TaskOptions = {},
): Promise<PreparedCover> {
  const kernels = loadKernels();
  const { semitones, originalPath, folder } = input;
  const count = input.takes.length;
  const progress = stagedProgress(
    { [semitones ? 'transposing' : 'analyzing']: semitones ? 3 : 1, aligning: 2 * count, cleaning: 4 * count },
    onProgress,
  );
  return withTapes(kernels, path.join(folder, 'tape'), signal, async (record) => {
    const opened = await openAudio(kernels, input.backing.path, {
      signal,
      onProgress: (share) => progress(semitones ? 'transposing' : 'analyzing', share),
    });
    const backingTape = await record(
      transposeStream(kernels, opened.blocks, opened.sampleRateHz, semitones),
      opened.sampleRateHz,
    );
    const backingPath = semitones ? path.join(folder, 'backing.wav') : input.backing.path;
    const loweredDb = semitones ? await writeTape(backingTape, { outputPath: backingPath }, signal) : 0;
    const backing = await profileOf(backingTape, playTape(backingTape), loweredDb);
    assertMasterable(backing.analysis);
    // At the rate of the mix, so that a voice is resampled once at most.
    const rateHz = opened.sampleRateHz % 11_025 ? 48_000 : 44_100;
    async function load(file: string, toHz?: number): Promise<Tape> {
      const { blocks, sampleRateHz } = await openAudio(kernels, file, { signal });
      return record(resample(kernels, blocks, sampleRateHz, toHz ?? sampleRateHz, signal), toHz ?? sampleRateHz);
    }

    progress('aligning', 0);
    const accompaniment = input.takes.some(({ offsetSeconds }) => offsetSeconds == null)
      ? heard(backingTape)
      : undefined;
    const guides: Guide[] = [];
    if (accompaniment && originalPath) {
      const original = heard(await load(originalPath));
      const seconds = findIn(accompaniment, original, semitones);
      if (seconds !== undefined) guides.push({ ...original, method: 'ORIGINAL', offsetSeconds: -seconds, semitones });
    }
    const [sung, voices, places]: [Tape[], Tape[], Alignment[]] = [[], [], []];
    for (const [index, { path: file, offsetSeconds }] of input.takes.entries()) {
      sung.push(await load(file, rateHz));
      voices.push(await record(centred(sung[index]), rateHz));
      const voice = accompaniment && heard(voices[index]);
      places.push(
        offsetSeconds == null ? alignTake(voice!, accompaniment!, guides) : { method: 'GIVEN', offsetSeconds },
      );
      if (voice && !index)
        guides.unshift({ ...voice, method: 'LEAD', offsetSeconds: places[0].offsetSeconds, semitones: 0 });
      progress('aligning', (index + 1) / count);
    }

    const takes: PreparedTake[] = [];
    for (const [index, voice] of voices.entries()) {
      const onShare = (share: number): void => progress('cleaning', (index + share) / count);
      takes.push(await prepareTake({ input, record, signal, backing, sung }, index, voice, places[index], onShare));
    }
    const { music } = input.backing;
    const keepsToKey = fittingSemitones(singingFactsOf(takes[0].contour), music, semitones) === undefined;
    const plan: CoverPlan = {
      backingName: input.backing.name,
      backingGainDb: workingGainDb(backing),
      sampleRateHz: rateHz,
      semitones,
      key: music.key && transposeKey(music.key, semitones),
      trustsKey: music.scaleConfidence >= LEAST_SCALE_CONFIDENCE && keepsToKey && Number.isInteger(semitones),
      referenceCents:
        (music.tuningConfidence >= LEAST_TUNING_CONFIDENCE ? music.tuningCents : 0) +
        Math.round(100 * (semitones - Math.round(semitones))),
      bpm: music.bpm,
      clash: findClash(takes[0].treated, backing),
      targetLufs: targetLufsOf(loudnessOf(backing).integratedLufs - loweredDb),
      takes: takes.map(({ take }) => take),
    };
    return { plan, backingPath, takes: takes.map(({ files }) => files) };
  });
}

export const prepareCoverTask = defineTask(import.meta.url, prepareCover);
