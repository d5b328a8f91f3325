import { z } from 'zod';
import { getOwnSound } from '../../api/domain/audio/library.js';
import type { RequestContext } from '../../api/domain/context.js';
import { parseInput } from '../../api/domain/errors.js';
import { FORMAT_ID } from '../../api/domain/jobs/follow-ups.js';
import type { Job } from '../../api/domain/jobs/job.js';
import { submitJob } from '../../api/domain/jobs/submit.js';
import type { TransposeReport } from '../../audio/node/voice/transpose.js';
import { SEMITONES } from '../common/voice-inputs.js';

export type TransposeJob = Job<{ semitones: number }, TransposeReport>;

const START = z.object({
  audioId: z.string(),
  semitones: SEMITONES,
  outputFormat: FORMAT_ID,
  idempotencyKey: z.string().nullish(),
});

export function startTranspose(ctx: RequestContext, request: unknown): Promise<Job> {
  const { audioId, semitones, outputFormat, idempotencyKey } = parseInput(START, request);
  return submitJob(ctx, idempotencyKey, async (tx) => {
    const { id, name } = await getOwnSound(tx, audioId);
    return { kind: 'TRANSPOSE', title: name, input: { semitones }, inputAudioIds: [id], sourceId: id, outputFormat };
  });
}
