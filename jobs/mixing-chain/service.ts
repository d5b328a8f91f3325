import { z } from 'zod';
import { withoutExtension } from '../../audio/core/file-names.js';
import type { Audio } from '../../api/domain/audio/audio.js';
import { ensureProfile } from '../../api/domain/audio/check-up.js';
import { getOwnSound } from '../../api/domain/audio/library.js';
import type { RequestContext } from '../../api/domain/context.js';
import { parseInput, userName } from '../../api/domain/errors.js';
import { asRevisionOf, FORMAT_ID } from '../../api/domain/jobs/follow-ups.js';
import type { Job } from '../../api/domain/jobs/job.js';
import { submitJob } from '../../api/domain/jobs/submit.js';
import { roleFromName } from '../../audio/core/automix/role-from-name.js';
import type { Role } from '../../audio/core/automix/roles.js';
import { MIX_VERSION } from '../../audio/core/automix/session/choices.js';
import { roleOfSound } from '../../audio/core/automix/stems.js';
import { MASTERING_ENGINE_VERSION } from '../../audio/core/mastering/engine.js';
import { MAX_TITLE_LENGTH } from '../../audio/core/mixer/project-options.js';
import type { MixingChainJob } from '../automix/automix-job.js';
import { SESSION_CHOICES, STEMS } from '../automix/choices.js';
import { getMasterableAudio } from '../common/masters.js';

const START = SESSION_CHOICES.extend({
  stems: STEMS.min(1),
  title: userName(MAX_TITLE_LENGTH),
  referenceId: z.string().nullish(),
  revisesJobId: z.string().nullish(),
  keepBalance: z.boolean(),
  hasInstrumental: z.boolean(),
  outputFormat: FORMAT_ID,
});

export async function suggestRole(ctx: RequestContext, { id, name, kind }: Audio, byName: boolean): Promise<Role> {
  const named = byName ? roleFromName(name) : undefined;
  return named ?? roleOfSound(kind === 'AUDIO' ? await ensureProfile(ctx, id) : undefined);
}

export function startMixingChain(ctx: RequestContext, request: unknown): Promise<Job> {
  const { stems, title, referenceId, outputFormat, idempotencyKey, revisesJobId, ...choices } = parseInput(
    START,
    request,
  );
  return submitJob(ctx, idempotencyKey, async (tx) => {
    const audios: Audio[] = [];
    for (const { audioId } of stems) audios.push(await getOwnSound(tx, audioId));
    // Silent stems are left out, but the longest of the rest must be enough to master.
    const [longest = audios[0]] = audios
      .filter(({ integratedLufs }) => integratedLufs !== null)
      .sort((a, b) => b.durationSeconds - a.durationSeconds);
    await getMasterableAudio(tx, longest.id);
    const reference = referenceId ? await getMasterableAudio(tx, referenceId) : null;
    const input: MixingChainJob['input'] = {
      engineVersion: MASTERING_ENGINE_VERSION,
      mixVersion: MIX_VERSION,
      genre: choices.genre,
      balance: choices.balance ?? (choices.keepBalance ? 'keep' : 'rebuild'),
      targetLufs: choices.targetLufs ?? null,
      vocalLevelDb: choices.vocalLevelDb ?? 0,
      hasInstrumental: choices.hasInstrumental,
      stems: audios.map(({ id, name }, index) => ({
        audioId: id,
        name: withoutExtension(name),
        role: stems[index].role ?? null,
      })),
    };
    const inputAudioIds = [...audios, ...(reference ? [reference] : [])].map(({ id }) => id);
    return asRevisionOf(tx, revisesJobId, {
      kind: 'MIXING_CHAIN',
      title,
      input,
      inputAudioIds,
      referenceId: reference?.id,
      outputFormat,
    });
  });
}
