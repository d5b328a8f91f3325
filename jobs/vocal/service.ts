import { z } from 'zod';
import { getOwnSound } from '../../api/domain/audio/library.js';
import type { RequestContext } from '../../api/domain/context.js';
import { parseInput } from '../../api/domain/errors.js';
import { FORMAT_ID } from '../../api/domain/jobs/follow-ups.js';
import type { Job } from '../../api/domain/jobs/job.js';
import { submitJob } from '../../api/domain/jobs/submit.js';
import { parseKey } from '../../audio/core/music/key.js';
import { type CleaningSettings, MAX_NOTE_EDITS, type TuningSettings } from '../../audio/core/voice/settings.js';
import type { VocalReport } from '../../audio/node/voice/treat-vocal.js';

export type VocalJob = Job<{ cleaning: CleaningSettings; tuning: TuningSettings }, VocalReport>;

export const SHARE = z.number().min(0).max(1);
export const KEY_NAME = z.string().max(40).refine(parseKey, 'Not a key such as "C major"');
export const NOTE_EDITS = z
  .array(z.object({ seconds: z.number().min(0), pitch: z.int().min(0).max(127).nullable().default(null) }))
  .max(MAX_NOTE_EDITS);

const START = z.object({
  audioId: z.string(),
  noise: SHARE,
  level: SHARE,
  sibilance: SHARE,
  plosives: SHARE,
  tuning: SHARE,
  isHard: z.boolean(),
  key: KEY_NAME.nullish(),
  edits: NOTE_EDITS,
  outputFormat: FORMAT_ID,
  idempotencyKey: z.string().nullish(),
});

export function startVocalTreatment(ctx: RequestContext, request: unknown): Promise<Job> {
  const { audioId, tuning, isHard, key, edits, outputFormat, idempotencyKey, ...cleaning } = parseInput(START, request);
  const input: VocalJob['input'] = {
    cleaning,
    tuning: { strength: tuning, isHard, key: key ? parseKey(key)! : null, edits },
  };
  return submitJob(ctx, idempotencyKey, async (tx) => {
    const { id, name } = await getOwnSound(tx, audioId);
    return { kind: 'VOCAL', title: name, input, inputAudioIds: [id], sourceId: id, outputFormat };
  });
}
