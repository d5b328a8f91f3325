// Songs are not stored. They are worked out from what was made of what, so no tool has to know of them.
import { withoutExtension } from '../../../audio/core/file-names.js';
import { UNHELD_LIFETIME_MS } from '../audio/library.js';
import { JOB_KINDS } from '../plans/job-kinds.js';
import { later } from '../time.js';
import type { HeldJob, Holdings } from './holdings.js';
import { type Song, type SongPart, SongPartKind } from './song.js';

const PART_KINDS = Object.keys(SongPartKind) as SongPartKind[];
const NAMING_KINDS: SongPartKind[] = ['PROJECT', 'RESULT', 'MIX', 'UPLOAD', 'LINK'];

/** Ids that are joined share one list. */
class Groups {
  private readonly lists = new Map<string, string[]>();

  of(id: string): string[] {
    return this.lists.get(id) ?? this.lists.set(id, [id]).get(id)!;
  }

  join(oneId: string, otherId: string): void {
    const [fewer, more] = [this.of(oneId), this.of(otherId)].sort((a, b) => a.length - b.length);
    if (fewer === more) return;
    for (const id of fewer) this.lists.set(id, (more.push(id), more));
  }
}

/** One reference serves many songs, and an album's songs each have a life of their own. */
const borrows = (job: HeldJob, audioId: string): boolean =>
  job.kind === 'ALBUM' ? job.inputAudioIds.includes(audioId) : audioId === job.referenceId && audioId !== job.sourceId;

const isShown = ({ kind, origin, status }: HeldJob): boolean =>
  !JOB_KINDS[kind].isUnlisted && origin !== 'EXPORT' && status !== 'FAILED' && status !== 'CANCELLED';

function groupsOf({ audios, jobs, keepers }: Holdings): Groups {
  const groups = new Groups();
  const jobsById = new Map(jobs.map((job) => [job.id, job]));
  const keepersById = new Map(keepers.map((keeper) => [keeper.id, keeper]));
  const loans: [holderId: string, audioId: string][] = [];
  for (const { id, holderIds } of audios)
    for (const holderId of holderIds) {
      const [job, keeper] = [jobsById.get(holderId), keepersById.get(holderId)];
      if (job ? borrows(job, id) : keeper?.kind === 'LINK') loans.push([holderId, id]);
      else if (job || keeper) groups.join(holderId, id);
    }
  for (const { id, familyId, subjectId } of jobs) for (const to of [familyId, subjectId]) if (to) groups.join(id, to);
  for (const { id, jobIds } of keepers) {
    const jobId = jobIds.find((one) => jobsById.has(one));
    if (jobId) groups.join(id, jobId);
  }
  // A job that is not shown, such as a cancelled album, must not take a file from one that is.
  const isHidden = (holderId: string): boolean => jobsById.has(holderId) && !isShown(jobsById.get(holderId)!);
  loans.sort(([a], [b]) => Number(isHidden(a)) - Number(isHidden(b)));
  // A loan never makes one song of two. It only finds a place for what would otherwise be alone.
  for (const loan of loans) if (loan.some((id) => groups.of(id).length === 1)) groups.join(...loan);
  return groups;
}

const latest = (dates: Date[]): Date => dates.reduce((last, date) => (date > last ? date : last));

function songOf({ audios, jobs, keepers }: Holdings): Song | undefined {
  const inputsByJob = new Map(jobs.map(({ id, inputAudioIds }) => [id, inputAudioIds]));
  const uploads = audios.filter(({ id, holderIds }) =>
    holderIds.every((by) => inputsByJob.get(by)?.includes(id) ?? true),
  );
  const parts: SongPart[] = [
    ...keepers,
    ...uploads.map(({ id, name, createdAt }) => ({ id, kind: 'UPLOAD' as const, title: name, updatedAt: createdAt })),
    ...jobs.filter(isShown).map(({ id, title, sourceId, createdAt }) => ({
      id,
      kind: 'RESULT' as const,
      title: sourceId ? withoutExtension(title) : title,
      updatedAt: createdAt,
    })),
  ];
  if (!audios.length || !parts.length) return undefined;
  const partsOf = (kind: SongPartKind): SongPart[] => parts.filter((part) => part.kind === kind);
  const [naming] = NAMING_KINDS.flatMap(partsOf);
  const ends = [
    ...[...jobs, ...keepers].map(({ expiresAt }) => expiresAt),
    ...audios.map(({ touchedAt }) => later(touchedAt, UNHELD_LIFETIME_MS)),
  ];
  return {
    id: audios[0].id,
    title:
      audios.find(({ songTitle }) => songTitle)?.songTitle ??
      (naming.kind === 'UPLOAD' ? withoutExtension(naming.title) : naming.title),
    sizeBytes: audios.reduce((sum, { bytes }) => sum + bytes, 0),
    updatedAt: latest(parts.map(({ updatedAt }) => updatedAt)),
    expiresAt: ends.every((end) => end !== null) ? latest(ends) : null,
    counts: PART_KINDS.map((kind) => ({ kind, count: partsOf(kind).length })).filter(({ count }) => count > 0),
    parts: PART_KINDS.flatMap((kind) => partsOf(kind).reverse()),
    jobIds: jobs.map(({ id }) => id),
    audioIds: audios.map(({ id }) => id),
  };
}

/** Newest first. A project that has no file yet is no song. */
export function gatherSongs(holdings: Holdings): Song[] {
  const groups = groupsOf(holdings);
  const bySong = new Map<string[], Holdings>();
  const holdingsOf = (id: string): Holdings => {
    const group = groups.of(id);
    return bySong.get(group) ?? bySong.set(group, { audios: [], jobs: [], keepers: [] }).get(group)!;
  };
  for (const audio of holdings.audios) holdingsOf(audio.id).audios.push(audio);
  for (const job of holdings.jobs) holdingsOf(job.id).jobs.push(job);
  for (const keeper of holdings.keepers) holdingsOf(keeper.id).keepers.push(keeper);
  return [...bySong.values()]
    .flatMap((own) => songOf(own) ?? [])
    .sort((a, b) => b.updatedAt.getTime() - a.updatedAt.getTime());
}
