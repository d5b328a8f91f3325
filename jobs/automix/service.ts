import { z } from 'zod';
import type { RequestContext } from '../../api/domain/context.js';
import { AppError, parseInput } from '../../api/domain/errors.js';
import { draftRevision, getOwnResult } from '../../api/domain/jobs/follow-ups.js';
import type { Job } from '../../api/domain/jobs/job.js';
import { submitJob } from '../../api/domain/jobs/submit.js';
import { MIX_VERSION } from '../../audio/core/automix/session/choices.js';
import { DEFAULT_FORMAT_ID } from '../../audio/core/formats.js';
import { MASTERING_ENGINE_VERSION } from '../../audio/core/mastering/engine.js';
import { choicesOf, isAutomix, isMixingChain, type MixingChainJob, STEM_OUTPUTS } from './automix-job.js';
import { SESSION_CHOICES, STEMS } from './choices.js';

const REVISION = SESSION_CHOICES.extend({
  jobId: z.string(),
  stems: STEMS.nullish(),
  hasInstrumental: z.boolean().nullish(),
});
type ChainChanges = Omit<z.infer<typeof REVISION>, 'jobId' | 'genre' | 'idempotencyKey'>;

const refusal = (field: string, message: string): AppError =>
  new AppError('BAD_INPUT', `${field}: ${message}`, { field });
export const notAnAutomix = (): AppError => refusal('jobId', 'Not an automatic mix');

function revisedChain({ input }: MixingChainJob, changes: ChainChanges): MixingChainJob['input'] {
  const before = choicesOf(input);
  const roles = new Map(changes.stems?.map(({ audioId, role }) => [audioId, role ?? null]));
  if ([...roles.keys()].some((id) => !input.stems.some(({ audioId }) => audioId === id)))
    throw refusal('stems', 'Not a stem of this mix');
  return {
    ...input,
    engineVersion: MASTERING_ENGINE_VERSION,
    balance: changes.balance ?? before.balance,
    targetLufs: changes.targetLufs === undefined ? before.targetLufs : changes.targetLufs,
    vocalLevelDb: changes.vocalLevelDb ?? before.vocalLevelDb,
    hasInstrumental: changes.hasInstrumental ?? input.hasInstrumental,
    stems: input.stems.map((stem) => (roles.has(stem.audioId) ? { ...stem, role: roles.get(stem.audioId)! } : stem)),
  };
}

/** The same sources with other choices. After a ZIP of stems it is a mix of them, since stems are never a revision. */
export function reviseAutomix(ctx: RequestContext, request: unknown): Promise<Job> {
  const { jobId, genre, idempotencyKey, ...changes } = parseInput(REVISION, request);
  return submitJob(ctx, idempotencyKey, async (tx) => {
    const result = await getOwnResult(tx, jobId);
    if (!isAutomix(result)) throw notAnAutomix();
    const [field] = Object.entries(changes).find(([, value]) => value != null) ?? [];
    if (field && !isMixingChain(result)) throw refusal(field, 'Only a Mixing Chain takes this');
    const outputFormat = STEM_OUTPUTS[result.outputFormat] ? DEFAULT_FORMAT_ID : result.outputFormat;
    const input = {
      ...(isMixingChain(result) ? revisedChain(result, changes) : result.input),
      genre,
      mixVersion: MIX_VERSION,
    };
    return draftRevision(tx, result, { input, outputFormat });
  });
}
