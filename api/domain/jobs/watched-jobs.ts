// Reads jobs for their subscribers. Most changes are progress, so a job's large JSON is read only when it is new.
import { LRUCache } from 'lru-cache';
import { Any } from 'typeorm';
import { z } from 'zod';
import type { App } from '../app.js';
import type { RequestContext } from '../context.js';
import { notFound } from '../errors.js';
import { sharedLoader } from '../shared-loader.js';
import { ownerIdOf } from '../users/visitors.js';
import { Job } from './job.js';

const DETAILS = ['input', 'report', 'preview'] as const;
type Details = Pick<Job, (typeof DETAILS)[number] | 'detailsVersion'>;

/** In characters of JSON. A finished master has about 6,000. */
const CACHE_SIZE = 64e6;

const knownDetails = new LRUCache<string, Details>({
  maxSize: CACHE_SIZE,
  sizeCalculation: (details) => JSON.stringify(details).length,
});

async function readWhole(app: App, ids: string[]): Promise<Job[]> {
  const jobs = ids.length ? await app.dataSource.manager.findBy(Job, { id: Any(ids) }) : [];
  for (const { id, input, report, preview, detailsVersion } of jobs)
    knownDetails.set(id, { input, report, preview, detailsVersion });
  return jobs;
}

/** Leaves out the jobs whose details have changed. It skips TypeORM's mapping, which costs more than the query. */
async function readKnown(app: App, ids: string[]): Promise<Job[]> {
  if (!ids.length) return [];
  const columns = app.dataSource
    .getMetadata(Job)
    .columns.filter(({ propertyName }) => !DETAILS.some((name) => name === propertyName))
    .map(({ databaseName, propertyName }) => `${databaseName} AS "${propertyName}"`);
  const rows = await app.dataSource.query<Job[]>(`SELECT ${columns.join()} FROM jobs WHERE id = ANY($1)`, [ids]);
  return rows.flatMap((row) => {
    const details = knownDetails.get(row.id);
    return details?.detailsVersion === row.detailsVersion ? Object.assign(new Job(), row, details) : [];
  });
}

const loadJob = sharedLoader(async (app, ids) => {
  const wanted = [...new Set(ids)];
  const known = await readKnown(
    app,
    wanted.filter((id) => knownDetails.has(id)),
  );
  const found = new Map(known.map((job) => [job.id, job]));
  for (const job of await readWhole(
    app,
    wanted.filter((id) => !found.has(id)),
  ))
    found.set(job.id, job);
  return ids.map((id) => found.get(id));
});

/** As `getOwnJob`, for the many subscribers who ask at once. It sees no transaction, and must not be changed. */
export async function getWatchedJob(ctx: RequestContext, id: string): Promise<Job> {
  const ownerId = ownerIdOf(ctx);
  const job = z.regexes.guid.test(id) ? await loadJob(ctx.app, id.toLowerCase()) : undefined;
  if (job?.ownerId !== ownerId) throw notFound('job');
  return job;
}
