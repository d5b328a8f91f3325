import { z } from 'zod';
import type { RequestContext } from '../../api/domain/context.js';
import { AppError, parseInput } from '../../api/domain/errors.js';
import { asRevisionOf, draftRevision, FORMAT_ID, getOwnResult } from '../../api/domain/jobs/follow-ups.js';
import type { Job } from '../../api/domain/jobs/job.js';
import { submitJob } from '../../api/domain/jobs/submit.js';
import { REPAIR_CODES } from '../../audio/core/diagnosis/findings.js';
import { DEFAULT_FORMAT_ID } from '../../audio/core/formats.js';
import { MASTERING_ENGINE_VERSION } from '../../audio/core/mastering/engine.js';
import { MASTERING_GENRE_IDS, type MasteringGenreId } from '../../audio/core/mastering/genres.js';
import type { MasterReport } from '../../audio/core/mastering/report.js';
import {
  CHARACTERS,
  DEFAULT_LOUDNESS_LUFS,
  MASTERING_CONTROLS,
  type MasteringSettings,
} from '../../audio/core/mastering/settings.js';
import { numberIn } from '../../audio/core/number-schema.js';
import { getMasterableAudio, type Mastered } from '../common/masters.js';

export interface AiMasteringInput extends MasteringSettings, Mastered {
  /** Null where the job has a reference. */
  genre: MasteringGenreId | null;
  /** The last of the job's `inputAudioIds`, where there is one. */
  instrumentalId?: string;
}

export type AiMasteringJob = Job<AiMasteringInput, MasterReport>;

export const isAiMastering = (job: Job): job is AiMasteringJob => job.kind === 'AI_MASTERING';

export const SOUND_CHOICES = z.object({
  strength: numberIn(MASTERING_CONTROLS.strength).nullish(),
  targetLufs: numberIn(MASTERING_CONTROLS.targetLufs).nullish(),
  ceilingDbtp: numberIn(MASTERING_CONTROLS.ceilingDbtp).nullish(),
  character: z.enum(CHARACTERS).nullish(),
  skippedRepairs: z
    .array(z.enum(REPAIR_CODES))
    .transform((codes) => REPAIR_CODES.filter((code) => codes.includes(code)))
    .nullish(),
});

const CHOICES = SOUND_CHOICES.extend({ outputFormat: FORMAT_ID.nullish(), idempotencyKey: z.string().nullish() });

const START = CHOICES.extend({
  audioId: z.string(),
  revisesJobId: z.string().nullish(),
  referenceId: z.string().nullish(),
  instrumentalId: z.string().nullish(),
  genre: z.enum(MASTERING_GENRE_IDS).nullish(),
}).refine(({ referenceId, genre }) => !referenceId !== !genre, {
  path: ['referenceId'],
  message: 'Give either a reference or a genre',
});

const REVISE = CHOICES.extend({ jobId: z.string() });

export function startAiMastering(ctx: RequestContext, request: unknown): Promise<Job> {
  const { audioId, referenceId, instrumentalId, genre = null, ...choices } = parseInput(START, request);
  return submitJob(ctx, choices.idempotencyKey, async (tx) => {
    const song = await getMasterableAudio(tx, audioId);
    const reference = referenceId ? await getMasterableAudio(tx, referenceId) : null;
    const instrumental = instrumentalId ? await getMasterableAudio(tx, instrumentalId) : null;
    const input: AiMasteringInput = {
      engineVersion: MASTERING_ENGINE_VERSION,
      genre,
      strength: choices.strength ?? MASTERING_CONTROLS.strength.default,
      targetLufs: choices.targetLufs ?? (reference ? null : DEFAULT_LOUDNESS_LUFS),
      ceilingDbtp: choices.ceilingDbtp ?? MASTERING_CONTROLS.ceilingDbtp.default,
      character: choices.character ?? undefined,
      skippedRepairs: choices.skippedRepairs ?? undefined,
      instrumentalId: instrumental?.id,
    };
    return asRevisionOf(tx, choices.revisesJobId, {
      kind: 'AI_MASTERING',
      title: song.name,
      input,
      inputAudioIds: [song, reference, instrumental].flatMap((audio) => audio?.id ?? []),
      sourceId: song.id,
      referenceId: reference?.id,
      outputFormat: choices.outputFormat ?? DEFAULT_FORMAT_ID,
    });
  });
}

export async function getOwnAiMaster(ctx: RequestContext, jobId: string): Promise<AiMasteringJob> {
  const result = await getOwnResult(ctx, jobId);
  if (!isAiMastering(result)) throw new AppError('BAD_INPUT', 'jobId: Not an AI master', { field: 'jobId' });
  return result;
}

/** What is left out stays as it was, but a null loudness goes back to the reference's. */
export function revisedInput(
  { input, referenceId }: AiMasteringJob,
  choices: z.infer<typeof SOUND_CHOICES>,
): AiMasteringInput {
  const followsReference = choices.targetLufs === null && referenceId !== null;
  return {
    engineVersion: MASTERING_ENGINE_VERSION,
    genre: input.genre,
    strength: choices.strength ?? input.strength,
    targetLufs: followsReference ? null : (choices.targetLufs ?? input.targetLufs),
    ceilingDbtp: choices.ceilingDbtp ?? input.ceilingDbtp,
    character: choices.character ?? input.character,
    skippedRepairs: choices.skippedRepairs ?? input.skippedRepairs,
    instrumentalId: input.instrumentalId,
  };
}

export function reviseMaster(ctx: RequestContext, request: unknown): Promise<Job> {
  const { jobId, ...choices } = parseInput(REVISE, request);
  return submitJob(ctx, choices.idempotencyKey, async (tx) => {
    const result = await getOwnAiMaster(tx, jobId);
    const outputFormat = choices.outputFormat ?? result.outputFormat;
    return draftRevision(tx, result, { input: revisedInput(result, choices), outputFormat });
  });
}
