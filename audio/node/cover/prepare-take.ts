// Cleans one take of a cover, and measures what the mix needs to know of it. It needs nothing of the backing track.
import { writeFile } from 'node:fs/promises';
import { type BlockStream, processStream, tapStream } from '../../core/block-stream.js';
import { voiceChain } from '../../core/cover/arrange.js';
import { voiceToneOf, WORKING_LUFS } from '../../core/cover/balance.js';
import type { VoiceTone } from '../../core/cover/plan.js';
import { Chain } from '../../core/effects/chain.js';
import { type AudioProfile, loudnessOf, profileStream } from '../../core/meters/profile.js';
import { playTape, type Tape } from '../../core/tape/tape.js';
import { gainRider } from '../../core/tone/density.js';
import { centred } from '../../core/voice/centre.js';
import type { Span } from '../../core/voice/contour.js';
import { melodyOf, packMelody } from '../../core/voice/melody.js';
import { onlyVoice } from '../../core/voice/noise.js';
import { findPhrases } from '../../core/voice/phrases.js';
import { cleaningAt, type CleaningReport } from '../../core/voice/settings.js';
import { type SingingFacts, singingFactsOf } from '../../core/voice/singing-facts.js';
import { trackPitch } from '../../core/voice/track-pitch.js';
import { decode } from '../codecs/decode.js';
import { withTapes } from '../files/disk-tape.js';
import { loadKernels } from '../kernels.js';
import { defineTask, type TaskOptions } from '../threads/task.js';
import { cleanTape } from '../voice/treat-vocal.js';
import { writeTape } from '../voice/write-audio.js';

export interface PrepareTakeInput {
  path: string;
  sampleRateHz: number;
  cleaning: number;
  outputPath: string;
  melodyPath: string;
}

export interface PreparedTake {
  tone: VoiceTone;
  inputGainDb: number;
  cleaning: CleaningReport | null;
  singing: SingingFacts;
  phrases: Span[];
  /** As it came, and after its input gain and its effects. */
  raw: AudioProfile;
  treated: AudioProfile;
}

const amplified = (tape: Tape, gainDb: number): BlockStream =>
  tapStream(playTape(tape), gainRider(tape.kernels, tape.sampleRateHz, [gainDb]));

export async function profileTape(tape: Tape, gainDb = 0, chain?: Chain): Promise<AudioProfile> {
  const { kernels, sampleRateHz } = tape;
  const blocks = chain ? processStream(kernels, amplified(tape, gainDb), chain) : amplified(tape, gainDb);
  const facts = { sampleRateHz, channels: 2, repairedSamples: 0 };
  return (await profileStream(kernels, blocks, facts, { hearsFaults: false })).profile;
}

export function prepareTake(input: PrepareTakeInput, { signal, onProgress }: TaskOptions = {}): Promise<PreparedTake> {
  const kernels = loadKernels();
  const { sampleRateHz, outputPath } = input;
  const report = (from: number, to: number) => (share: number) => onProgress?.('cleaning', from + share * (to - from));
  return withTapes(kernels, outputPath, signal, async (record) => {
    const sung = await record(
      decode(kernels, input.path, { sampleRateHz, signal, onProgress: report(0, 0.1) }),
      sampleRateHz,
    );
    const raw = await profileTape(sung);
    const cleaned = await cleanTape(
      await record(centred(sung), sampleRateHz),
      cleaningAt(input.cleaning),
      record,
      report(0.3, 0.6),
    );
    const { tape } = cleaned;
    const contour = onlyVoice(trackPitch(tape));
    await writeFile(input.melodyPath, packMelody(melodyOf(tape, contour)));
    const voice = await profileTape(tape);
    // A quiet take is turned up in its file, since a clip has only so much gain.
    const liftDb = WORKING_LUFS - loudnessOf(voice).integratedLufs;
    const loweredDb = await writeTape(tape, { outputPath, gainDb: liftDb }, signal, report(0.8, 0.9));
    const tone = voiceToneOf(voice, contour.pitches);
    const chain = new Chain(kernels, sampleRateHz, voiceChain(tone, 0));
    const treated = await profileTape(tape, liftDb, chain);
    chain.dispose();
    const heard = { singing: singingFactsOf(contour), phrases: findPhrases(contour), raw, treated };
    return { ...heard, tone, inputGainDb: -loweredDb + 0, cleaning: cleaned.report };
  });
}

export const prepareTakeTask = defineTask(import.meta.url, prepareTake);
