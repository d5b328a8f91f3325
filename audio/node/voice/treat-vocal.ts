import { cleanVoice } from '../../core/voice/clean.js';
import { aimNotes, planCorrections, tuningReport } from '../../core/voice/corrections.js';
import { type Melody, melodyOf } from '../../core/voice/melody.js';
import { findNotes } from '../../core/voice/notes.js';
import { RetunedTape } from '../../core/voice/retune.js';
import type { CleaningReport, CleaningSettings, TuningReport, TuningSettings } from '../../core/voice/settings.js';
import { trackPitch } from '../../core/voice/track-pitch.js';
import { playTape, secondsOf, type Tape } from '../../core/tape/tape.js';
import { openAudio } from '../codecs/decode.js';
import { type RecordTape, withTapes } from '../files/disk-tape.js';
import { loadKernels } from '../kernels.js';
import { stagedProgress } from '../threads/progress.js';
import { defineTask, type TaskOptions } from '../threads/task.js';
import { type AudioOrder, withProgress, writeTape } from './write-audio.js';

export interface VocalInput extends AudioOrder {
  path: string;
  cleaning?: CleaningSettings;
  tuning?: TuningSettings;
  maxDurationSeconds?: number;
}

export interface VocalReport {
  durationSeconds: number;
  /** Under 0 where the result was turned down so as not to clip. */
  gainDb: number;
  /** Null where that was not asked for. */
  cleaning: CleaningReport | null;
  tuning: TuningReport | null;
}

export async function cleanTape(
  tape: Tape,
  settings: CleaningSettings | undefined,
  record: RecordTape,
  onProgress: (share: number) => void,
): Promise<{ tape: Tape; report: CleaningReport | null }> {
  let report: CleaningReport | null = null;
  if (!settings || !Object.values(settings).some(Boolean)) return { tape, report };
  const cleaned = cleanVoice(tape, trackPitch(tape), settings, (done) => (report = done));
  return { tape: await record(withProgress(cleaned, tape.frames, onProgress), tape.sampleRateHz), report };
}

export const changesPitch = (tuning?: TuningSettings): tuning is TuningSettings =>
  !!tuning && (tuning.strength > 0 || !!tuning.edits?.length);

export async function tuneTape(
  tape: Tape,
  melody: Melody,
  settings: TuningSettings,
  record: RecordTape,
): Promise<{ tape: Tape; report: TuningReport }> {
  const notes = aimNotes(findNotes(melody.pitches), settings);
  const shifts = planCorrections(melody.pitches, notes, settings);
  const retuned = new RetunedTape(tape, melody, shifts);
  try {
    const report = tuningReport(melody.pitches, notes, shifts, settings);
    return { tape: await record(playTape(retuned), tape.sampleRateHz), report };
  } finally {
    retuned.dispose();
  }
}

/** Cleans and tunes one dry voice, file to file, with its length and timing. */
export async function treatVocal(input: VocalInput, { signal, onProgress }: TaskOptions = {}): Promise<VocalReport> {
  const kernels = loadKernels();
  const progress = stagedProgress({ analyzing: 1, cleaning: 2, tuning: 2, rendering: 1 }, onProgress);
  return withTapes(kernels, input.outputPath, signal, async (record) => {
    const { blocks, sampleRateHz } = await openAudio(kernels, input.path, {
      maxDurationSeconds: input.maxDurationSeconds,
      signal,
      onProgress: (share) => progress('analyzing', share),
    });
    const raw = await record(blocks, sampleRateHz);
    const cleaned = await cleanTape(raw, input.cleaning, record, (share) => progress('cleaning', share));
    let tuned;
    if (changesPitch(input.tuning)) {
      progress('tuning', 0);
      tuned = await tuneTape(cleaned.tape, melodyOf(cleaned.tape, trackPitch(cleaned.tape)), input.tuning, record);
    }
    const gainDb = await writeTape((tuned ?? cleaned).tape, input, signal, (share) => progress('rendering', share));
    return { durationSeconds: secondsOf(raw), gainDb, cleaning: cleaned.report, tuning: tuned?.report ?? null };
  });
}

export const treatVocalTask = defineTask(import.meta.url, treatVocal);
