import { In } from 'typeorm';
import { z } from 'zod';
import { ensureProfile } from '../../api/domain/audio/check-up.js';
import type { RequestContext } from '../../api/domain/context.js';
import { parseInput } from '../../api/domain/errors.js';
import { isExpired, Job, UNFINISHED } from '../../api/domain/jobs/job.js';
import { isSameWork, type JobDraft, submitJob } from '../../api/domain/jobs/submit.js';
import { nameOfModelInUse } from '../../api/domain/separation/model-status.js';
import { DAY_MS, later } from '../../api/domain/time.js';
import { LOUDNESS_STEPS_PER_SECOND } from '../../audio/core/meters/loudness-history.js';
import { startOfLargestRun } from '../../audio/core/statistics.js';
import { MOST_PREVIEW_SHARE } from '../../audio/node/mastering/preview.js';
import { type SeparationReport, STEM_OUTPUTS } from '../automix/automix-job.js';
import { getMasterableAudio } from '../common/masters.js';

export type PassageJob = Job<
  { startSeconds: number; durationSeconds: number; model: string | null },
  { separation: SeparationReport }
>;

const PASSAGE_SECONDS = 15;

const START = z.object({
  audioId: z.string(),
  outputFormat: z.enum(Object.keys(STEM_OUTPUTS)),
  idempotencyKey: z.string().nullish(),
});

/** The song's loudest passage, which is most often a chorus. The caller cannot choose it, or passages would add up to the song. */
export async function startSeparationPassage(ctx: RequestContext, request: unknown): Promise<Job> {
  const { audioId, outputFormat, idempotencyKey } = parseInput(START, request);
  const song = await getMasterableAudio(ctx, audioId);
  const { stepPowers } = await ensureProfile(ctx, song.id);
  const steps = Math.floor(
    Math.min(PASSAGE_SECONDS, MOST_PREVIEW_SHARE * song.durationSeconds) * LOUDNESS_STEPS_PER_SECOND,
  );
  const input: PassageJob['input'] = {
    startSeconds: startOfLargestRun(stepPowers, steps) / LOUDNESS_STEPS_PER_SECOND,
    durationSeconds: steps / LOUDNESS_STEPS_PER_SECOND,
    model: await nameOfModelInUse(ctx),
  };
  const kind = 'SEPARATION_PASSAGE';
  const expiresAt = later(ctx.app.now(), DAY_MS);
  const draft: JobDraft = {
    kind,
    title: song.name,
    input,
    inputAudioIds: [song.id],
    sourceId: song.id,
    outputFormat,
    expiresAt,
  };
  return submitJob(ctx, idempotencyKey, async (tx) => {
    const status = In([...UNFINISHED, 'COMPLETED']);
    const earlier = await tx.db.findBy(Job, { ownerId: song.ownerId, kind, sourceId: song.id, status });
    return earlier.find((job) => isSameWork(job, draft) && !isExpired(job, tx.app.now())) ?? draft;
  });
}
