import { z } from 'zod';
import { getOwnSound } from '../../api/domain/audio/library.js';
import type { RequestContext } from '../../api/domain/context.js';
import { parseInput } from '../../api/domain/errors.js';
import { FORMAT_ID } from '../../api/domain/jobs/follow-ups.js';
import type { Job } from '../../api/domain/jobs/job.js';
import { submitJob } from '../../api/domain/jobs/submit.js';
import { parseKey } from '../../audio/core/music/key.js';
import type { CleaningSettings, TuningSettings } from '../../audio/core/voice/settings.js';
import type { VocalReport } from '../../audio/node/voice/treat-vocal.js';
import { KEY_NAME, NOTE_EDITS, SHARE } from '../common/voice-inputs.js';

export type VocalJob = Job<{ cleaning: CleaningSettings; tuning: TuningSettings }, VocalReport>;

const START = z.object({
  audioId: z.string(),
  noise: SHARE,
  level: SHARE,
  sibilance: SHARE,
  plosives: SHARE,
  tuning: SHARE,
  isHard: z.boolean(),
  key: KEY_NAME.nullish(),
  edits: NOTE_EDITS,
  outputFormat: FORMAT_ID,
  idempotencyKey: z.string().nullish(),
});

export function startVocalTreatment(ctx: RequestContext, request: unknown): Promise<Job> {
  const { audioId, tuning, isHard, key, edits, outputFormat, idempotencyKey, ...cleaning } = parseInput(START, request);
  const input: VocalJob['input'] = {
    cleaning,
    tuning: { strength: tuning, isHard, key: key ? parseKey(key)! : null, edits },
  };
  return submitJob(ctx, idempotencyKey, async (tx) => {
    const { id, name } = await getOwnSound(tx, audioId);
    return { kind: 'VOCAL', title: name, input, inputAudioIds: [id], sourceId: id, outputFormat };
  });
}
