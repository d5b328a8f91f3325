import { isDeepStrictEqual } from 'node:util';
import { ArrayContains, In, MoreThan, Not } from 'typeorm';
import { z } from 'zod';
import { FORMAT_IDS } from '../../../audio/core/formats.js';
import type { Context, RequestContext } from '../context.js';
import { AppError, parseInput } from '../errors.js';
import { JOB_KINDS, type JobKind } from '../plans/job-kinds.js';
import { FREE_REVISIONS } from '../plans/plans.js';
import { ownerIdOf } from '../users/visitors.js';
import { getOwnJob } from './history.js';
import { isExpired, Job } from './job.js';
import { isSameWork, type JobDraft, submitJob } from './submit.js';

export const FORMAT_ID = z.enum(FORMAT_IDS);

const EXPORT = z.object({ jobId: z.string(), outputFormat: FORMAT_ID, idempotencyKey: z.string().nullish() });
const NOT_ABANDONED = Not(In(['FAILED', 'CANCELLED']));

export async function getOwnResult(ctx: RequestContext, jobId: string): Promise<Job> {
  const job = await getOwnJob(ctx, jobId);
  if (job.status !== 'COMPLETED') throw new AppError('JOB_NOT_COMPLETED', 'This job has no result.');
  if (isExpired(job, ctx.app.now())) throw new AppError('RESULT_EXPIRED', 'This result has expired.');
  return job;
}

function sameWorkAs({ kind, title, input, inputAudioIds, sourceId, referenceId, outputFormat }: Job): JobDraft {
  return { kind, title, input, inputAudioIds, sourceId, referenceId, outputFormat };
}

/** Its tool has a price, which it was spared. Free revisions and formats come with that price. */
const wasWaived = ({ kind, cost, origin }: Job): boolean =>
  origin === 'ORIGINAL' && cost === 0 && Boolean(JOB_KINDS[kind].prices);

export async function countRevisionsLeft(ctx: Context, familyIds: readonly string[]): Promise<number[]> {
  const jobs = await ctx.db.find(Job, {
    select: { id: true, familyId: true, kind: true, cost: true, origin: true },
    where: { familyId: In(familyIds), origin: Not('EXPORT'), status: NOT_ABANDONED },
  });
  return familyIds.map((id) => {
    const family = jobs.filter(({ familyId }) => familyId === id);
    return family.some(wasWaived) ? 0 : FREE_REVISIONS - family.filter(({ origin }) => origin === 'REVISION').length;
  });
}

/** For each revision, the newest result that its family had when it was made; null for any other job. */
export async function findPreviousResultIds(ctx: Context, jobs: readonly Job[]): Promise<(string | null)[]> {
  const results = await ctx.db.find(Job, {
    select: { id: true, familyId: true, createdAt: true },
    where: { familyId: In(jobs.map(({ familyId }) => familyId)), origin: Not('EXPORT'), status: 'COMPLETED' },
    order: { createdAt: 'DESC' },
  });
  return jobs.map((job) => {
    if (job.origin !== 'REVISION') return null;
    return (
      results.find(({ familyId, createdAt }) => familyId === job.familyId && createdAt < job.createdAt)?.id ?? null
    );
  });
}

/** Free while the result has revisions left; after that it is a new job at the usual price, with revisions of its own. */
export async function draftRevision(tx: RequestContext, result: Job, changes: Partial<JobDraft>): Promise<JobDraft> {
  const [revisionsLeft] = await countRevisionsLeft(tx, [result.familyId]);
  const draft = { ...sameWorkAs(result), ...changes };
  return revisionsLeft > 0 ? { ...draft, origin: 'REVISION', familyId: result.familyId, charge: null } : draft;
}

/** What a job works on, as opposed to what guides it: its song, or else its stems. */
const subjectOf = ({ sourceId, referenceId, inputAudioIds }: JobDraft): string[] =>
  sourceId ? [sourceId] : inputAudioIds.filter((id) => id !== referenceId).sort();

/** The newest result of this tool on just this song, or these stems, that still has a free revision. */
export async function findRevisableResult(ctx: RequestContext, kind: JobKind, audioIds: string[]): Promise<Job | null> {
  const subject = audioIds.map((id) => id.toLowerCase()).sort();
  const results = await ctx.db.find(Job, {
    where: {
      ownerId: ownerIdOf(ctx),
      kind,
      status: 'COMPLETED',
      origin: Not('EXPORT'),
      expiresAt: MoreThan(ctx.app.now()),
      inputAudioIds: ArrayContains(subject),
    },
    order: { createdAt: 'DESC' },
    take: 2 * (FREE_REVISIONS + 1),
  });
  const revisionsLeft = await countRevisionsLeft(
    ctx,
    results.map(({ familyId }) => familyId),
  );
  return results.find((job, at) => revisionsLeft[at] > 0 && isDeepStrictEqual(subjectOf(job), subject)) ?? null;
}

/** Turns a new job into a free revision where it was asked to be one. It is refused, never charged, if it cannot be. */
export async function asRevisionOf(
  tx: RequestContext,
  jobId: string | null | undefined,
  draft: JobDraft,
): Promise<JobDraft> {
  if (!jobId) return draft;
  const result = await getOwnResult(tx, jobId);
  const [revisionsLeft] = await countRevisionsLeft(tx, [result.familyId]);
  const isAlike = result.kind === draft.kind && isDeepStrictEqual(subjectOf(result), subjectOf(draft));
  // A draft with a price of its own, as stems have, is more than the result paid for.
  if (!isAlike || draft.charge !== undefined || revisionsLeft <= 0)
    throw new AppError('NO_FREE_REVISION', 'This is no free revision of that job.');
  return { ...draft, origin: 'REVISION', familyId: result.familyId, charge: null };
}

/** Renders again from the sources: converting the delivered file would stack codecs and break the ceiling. */
export function exportJob(ctx: RequestContext, input: unknown): Promise<Job> {
  const { jobId, outputFormat, idempotencyKey } = parseInput(EXPORT, input);
  return submitJob(ctx, idempotencyKey, async (tx) => {
    const result = await getOwnResult(tx, jobId);
    if (wasWaived(result))
      throw new AppError('BAD_INPUT', 'jobId: Free stems have no other format', { field: 'jobId' });
    const { familyId, versionNumber, expiresAt } = result;
    const draft: JobDraft = {
      ...sameWorkAs(result),
      outputFormat,
      origin: 'EXPORT',
      familyId,
      versionNumber,
      expiresAt,
      charge: null,
    };
    const family = await tx.db.findBy(Job, { familyId, versionNumber, outputFormat, status: NOT_ABANDONED });
    return family.find((job) => isSameWork(job, draft) && !isExpired(job, tx.app.now())) ?? draft;
  });
}

/** For each job, the other formats of it that are ready, oldest first. */
export async function findExports(ctx: Context, jobs: readonly Job[]): Promise<Job[][]> {
  const exports = await ctx.db.find(Job, {
    where: { familyId: In(jobs.map(({ familyId }) => familyId)), origin: 'EXPORT', status: 'COMPLETED' },
    order: { createdAt: 'ASC' },
  });
  return jobs.map(({ id, familyId, versionNumber }) =>
    exports.filter((other) => other.id !== id && other.familyId === familyId && other.versionNumber === versionNumber),
  );
}
