import { In, Not } from 'typeorm';
import { ownerIdOf } from '../users/visitors.js';
import type { RequestContext } from '../context.js';
import { notFound } from '../errors.js';
import { findPage, type Page, type PageRequest } from '../paging.js';
import { JOB_KINDS, type JobKind } from '../plans/job-kinds.js';
import { Job } from './job.js';
import { cancelJob } from './lifecycle.js';

export async function getOwnJob(ctx: RequestContext, id: string): Promise<Job> {
  const job = await ctx.db.findOneBy(Job, { id, ownerId: ownerIdOf(ctx) });
  if (!job) throw notFound('job');
  return job;
}

const LISTED_KINDS = (Object.keys(JOB_KINDS) as JobKind[]).filter((kind) => !JOB_KINDS[kind].isUnlisted);

/** Another format of a result is a download, not an entry of its own. */
export function listOwnJobs(ctx: RequestContext, page: PageRequest, kinds?: JobKind[] | null): Promise<Page<Job>> {
  return findPage(ctx, Job, page, {
    where: { ownerId: ownerIdOf(ctx), origin: Not('EXPORT'), kind: In(kinds ?? LISTED_KINDS) },
    order: { createdAt: 'DESC', id: 'ASC' },
  });
}

/** The database decides, so the credits are back when this returns. A job that has ended stays as it is. */
export async function cancelOwnJob(ctx: RequestContext, id: string): Promise<Job> {
  const job = await getOwnJob(ctx, id);
  await cancelJob(ctx, job.id);
  return getOwnJob(ctx, id);
}
