// The tags of a job's result. Its revisions and its other formats share them.
import { MoreThan } from 'typeorm';
import { z } from 'zod';
import * as check from '../../../audio/core/release/check.js';
import { silencesOf } from '../../../audio/core/release/survey.js';
import { instrumentalTags } from '../../../audio/core/release/tag-fields.js';
import { filled, TAG_FIELDS } from '../../../audio/core/release/tags.js';
import { Audio, type StoredTags } from '../audio/audio.js';
import { readPeaks } from '../audio/playback.js';
import { type Context, lock, type RequestContext, transaction } from '../context.js';
import { AppError, parseInput } from '../errors.js';
import { getOwnResult } from '../jobs/follow-ups.js';
import { Job } from '../jobs/job.js';
import { formatOf } from '../jobs/output-formats.js';
import { findCover, getOwnCover } from './covers.js';
import { readTagsOf, setTagsOf } from './file-tags.js';
import { inRequest, type Runner } from './runner.js';
import { ensureSurvey } from './surveys.js';

export const TAGS_INPUT = TAG_FIELDS.extend({ coverId: z.string().nullish() });

type Outputs = Pick<Job<object, { instrumentalOutputId?: string }>, 'outputId' | 'report'>;

const findSound = (ctx: Context, id: string | null): Promise<Audio | null> =>
  id ? ctx.db.findOneBy(Audio, { id, kind: 'AUDIO' }) : Promise.resolve(null);

async function tagOutputs(ctx: Context, { outputId, report }: Outputs, tags: StoredTags): Promise<void> {
  if (!(await findSound(ctx, outputId))) return;
  await setTagsOf(ctx, outputId!, tags);
  if (report?.instrumentalOutputId) await setTagsOf(ctx, report.instrumentalOutputId, instrumentalTags(tags));
}

/** Those of the newest result of the same family, or else of the same tool on the same song, project or mix. */
async function findEarlierTags(ctx: Context, job: Job): Promise<StoredTags | undefined> {
  const { projectId, mixId } = job.input as { projectId?: string; mixId?: string };
  const [earlier] = await ctx.db.query<{ tags: StoredTags }[]>(
    `SELECT tags FROM jobs JOIN audio ON audio.id = output_id
     WHERE jobs.owner_id = $1 AND jobs.kind = $2 AND tags IS NOT NULL
       AND (family_id = $3 OR source_id = $4 OR input ->> 'projectId' = $5 OR input ->> 'mixId' = $6)
     ORDER BY family_id = $3 DESC, finished_at DESC LIMIT 1`,
    [job.ownerId, job.kind, job.familyId, job.sourceId, projectId, mixId],
  );
  return earlier?.tags;
}

/** For a result that is about to be delivered: the tags that its user last set, or else its song's own. */
export async function inheritTags(runner: Runner, job: Job, outputs: Outputs): Promise<void> {
  const { ctx } = runner;
  if (!(await findSound(ctx, outputs.outputId))) return;
  const source = await findSound(ctx, job.sourceId);
  const tags = (await findEarlierTags(ctx, job)) ?? (source && (await readTagsOf(runner, source)));
  if (tags) await tagOutputs(ctx, outputs, tags);
}

export async function setResultTags(ctx: RequestContext, jobId: string, input: unknown): Promise<Job> {
  const { coverId, ...texts } = parseInput(TAGS_INPUT, input);
  return transaction(ctx, async (tx) => {
    const job = await getOwnResult(tx, jobId);
    if (!(await findSound(tx, job.outputId))) throw new AppError('NOT_TAGGABLE', 'This result is a ZIP.');
    const tags = { ...filled(texts), ...(coverId && { coverId: (await getOwnCover(tx, coverId)).id }) };
    await lock(tx, `tags:${job.familyId}`);
    const where = { familyId: job.familyId, status: 'COMPLETED' as const, expiresAt: MoreThan(tx.app.now()) };
    for (const result of await tx.db.findBy(Job, where)) await tagOutputs(tx, result, tags);
    return job;
  });
}

/** Null for a result that is not one file of sound. */
export async function checkResult(ctx: RequestContext, job: Job): Promise<check.ReleaseProblem[] | null> {
  const output = await findSound(ctx, job.outputId);
  if (!output) return null;
  const format = formatOf(job);
  const source = await findSound(ctx, job.sourceId);
  const ofSource = source ? check.checkSource(await ensureSurvey(inRequest(ctx), source.id), format) : [];
  return [
    ...check.checkTags(output.tags ?? {}),
    ...check.checkCover((await findCover(ctx, output.tags?.coverId))?.picture ?? null),
    ...check.checkFormat(format),
    ...ofSource,
    ...(ofSource.some(({ code }) => code === 'CLIPPED') ? [] : check.checkPeak(output.truePeakDbtp)),
    ...check.checkSilences(silencesOf(await readPeaks(ctx, output.id))),
  ];
}
