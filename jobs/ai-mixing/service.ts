import { z } from 'zod';
import type { RequestContext } from '../../api/domain/context.js';
import { parseInput } from '../../api/domain/errors.js';
import { asRevisionOf } from '../../api/domain/jobs/follow-ups.js';
import type { Job } from '../../api/domain/jobs/job.js';
import { chargeFor, submitJob } from '../../api/domain/jobs/submit.js';
import { nameOfModelInUse } from '../../api/domain/separation/model-status.js';
import { MIX_VERSION } from '../../audio/core/automix/session/choices.js';
import { FORMAT_IDS } from '../../audio/core/formats.js';
import { STEM_OUTPUTS } from '../automix/automix-job.js';
import { GENRE_CHOICE } from '../automix/choices.js';
import { getMasterableAudio } from '../common/masters.js';

const START = GENRE_CHOICE.extend({
  audioId: z.string(),
  revisesJobId: z.string().nullish(),
  outputFormat: z.enum([...FORMAT_IDS, ...Object.keys(STEM_OUTPUTS)]),
  stemBitDepth: z.literal([16, 24]),
  keepSampleRate: z.boolean(),
});

export function startAiMixing(ctx: RequestContext, request: unknown): Promise<Job> {
  const { audioId, outputFormat, idempotencyKey, revisesJobId, keepSampleRate, ...choices } = parseInput(
    START,
    request,
  );
  const input = { ...choices, keepsSampleRate: keepSampleRate, mixVersion: MIX_VERSION };
  return submitJob(ctx, idempotencyKey, async (tx) => {
    const { id, name } = await getMasterableAudio(tx, audioId);
    const charge = STEM_OUTPUTS[outputFormat] && ((await nameOfModelInUse(tx)) ? chargeFor('STEM_SEPARATION') : null);
    return asRevisionOf(tx, revisesJobId, {
      kind: 'AI_MIXING',
      title: name,
      input,
      inputAudioIds: [id],
      sourceId: id,
      outputFormat,
      charge,
    });
  });
}
