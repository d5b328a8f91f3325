import { z } from 'zod';
import { withoutExtension } from '../../audio/core/file-names.js';
import { ensureExamined } from '../../api/domain/audio/voice-facts.js';
import type { RequestContext } from '../../api/domain/context.js';
import { AppError, parseInput } from '../../api/domain/errors.js';
import { asRevisionOf, draftRevision, FORMAT_ID, getOwnResult } from '../../api/domain/jobs/follow-ups.js';
import type { Job } from '../../api/domain/jobs/job.js';
import { submitJob } from '../../api/domain/jobs/submit.js';
import { withoutNulls } from '../../api/domain/projects/projects.js';
import { type Doubt, findDoubts } from '../../audio/core/cover/doubts.js';
import { COVER_CONTROLS, DEFAULT_COVER_CONTROLS, MAX_TAKES, TAKE_ROLES } from '../../audio/core/cover/plan.js';
import type { MusicFacts } from '../../audio/core/music/music-facts.js';
import { numberIn } from '../../audio/core/number-schema.js';
import { getMasterableAudio } from '../common/masters.js';
import { type CoverInput, isCover } from '../automix/cover-job.js';
import { KEY_NAME, NOTE_EDITS, SEMITONES, SHARE } from '../common/voice-inputs.js';

const CONTROLS = z.object({
  vocalDb: numberIn(COVER_CONTROLS.vocalDb).nullish(),
  space: SHARE.nullish(),
  timingSeconds: numberIn(COVER_CONTROLS.timingSeconds).nullish(),
  tuning: SHARE.nullish(),
  isHard: z.boolean().nullish(),
  scale: z.enum(['auto', 'chromatic']).or(KEY_NAME).nullish(),
  edits: NOTE_EDITS.nullish(),
});

const TAKE = z.object({
  audioId: z.string(),
  role: z.enum(TAKE_ROLES).nullish(),
  offsetSeconds: numberIn(COVER_CONTROLS.timingSeconds).nullish(),
});

const FILES = z.object({
  backingId: z.string(),
  takes: z
    .array(TAKE)
    .max(MAX_TAKES)
    .refine(
      (takes) => takes.every(({ role }, index) => !role || (role === 'lead') === (index === 0)),
      'Only the first take is the lead',
    ),
  semitones: SEMITONES,
});

const START = z.object({
  files: FILES.extend({ takes: FILES.shape.takes.min(1) }),
  originalId: z.string().nullish(),
  cleaning: SHARE,
  controls: CONTROLS.nullish(),
  acceptsDoubts: z.boolean(),
  outputFormat: FORMAT_ID,
  revisesJobId: z.string().nullish(),
  idempotencyKey: z.string().nullish(),
});

const REVISION = z.object({ jobId: z.string(), controls: CONTROLS, idempotencyKey: z.string().nullish() });

async function examineFiles(
  ctx: RequestContext,
  files: z.infer<typeof FILES>,
): Promise<{ music: MusicFacts; doubts: Doubt[] }> {
  const ids = [files.backingId, ...files.takes.map(({ audioId }) => audioId)];
  const [backing, ...takes] = await Promise.all(ids.map((id) => ensureExamined(ctx, id)));
  return { music: backing.music, doubts: findDoubts(backing, takes, files.semitones) };
}

export const findCoverDoubts = async (ctx: RequestContext, files: unknown): Promise<Doubt[]> =>
  (await examineFiles(ctx, parseInput(FILES, files))).doubts;

export async function startCover(ctx: RequestContext, request: unknown): Promise<Job> {
  const { files, originalId, cleaning, controls, acceptsDoubts, outputFormat, revisesJobId, idempotencyKey } =
    parseInput(START, request);
  const backing = await getMasterableAudio(ctx, files.backingId);
  const original = originalId ? await getMasterableAudio(ctx, originalId) : null;
  const takes: CoverInput['takes'] = [];
  for (const { audioId, role, offsetSeconds = null } of files.takes) {
    const { id, name } = await getMasterableAudio(ctx, audioId);
    takes.push({
      audioId: id,
      name: withoutExtension(name),
      role: role ?? (takes.length ? 'double' : 'lead'),
      offsetSeconds,
    });
  }
  const { music, doubts } = await examineFiles(ctx, files);
  if (doubts.length && !acceptsDoubts) {
    const codes = doubts.map(({ code }) => code).join(', ');
    throw new AppError('COVER_DOUBTED', `Something seems wrong with the files (${codes}). See coverDoubts.`, { codes });
  }
  const input: CoverInput = {
    music,
    originalId: original?.id ?? null,
    takes,
    semitones: files.semitones,
    cleaning,
    controls: { ...DEFAULT_COVER_CONTROLS, ...withoutNulls(controls ?? {}) },
  };
  const inputAudioIds = [
    ...new Set([backing.id, ...takes.map(({ audioId }) => audioId), ...(original ? [original.id] : [])]),
  ];
  return submitJob(ctx, idempotencyKey, (tx) =>
    asRevisionOf(tx, revisesJobId, {
      kind: 'COVER',
      title: backing.name,
      input,
      inputAudioIds,
      sourceId: backing.id,
      outputFormat,
    }),
  );
}

export function reviseCover(ctx: RequestContext, request: unknown): Promise<Job> {
  const { jobId, controls, idempotencyKey } = parseInput(REVISION, request);
  return submitJob(ctx, idempotencyKey, async (tx) => {
    const result = await getOwnResult(tx, jobId);
    if (!isCover(result)) throw new AppError('BAD_INPUT', 'jobId: Not a cover', { field: 'jobId' });
    const { base } = result.report!;
    const input: CoverInput = {
      ...result.input,
      base,
      controls: { ...result.input.controls, ...withoutNulls(controls) },
    };
    const inputAudioIds = [...new Set([...result.inputAudioIds, base.backingId, ...base.cleanIds])];
    return draftRevision(tx, result, { input, inputAudioIds });
  });
}
