import { Arg, Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import { downloadUrlOf } from '../../api/domain/audio/playback.js';
import type { RequestContext } from '../../api/domain/context.js';
import { Job } from '../../api/domain/jobs/job.js';
import { Access } from '../../api/graphql/access.js';
import { loadJobAudio } from '../../api/graphql/jobs/job-resolver.js';
import { STEM_RATE_HZ } from '../../audio/core/separation/stems.js';
import type { AiMixingJob, SeparatedStem } from '../automix/automix-job.js';
import { StartAiMixingInput } from './inputs.js';
import { startAiMixing } from './service.js';
import { SeparationReportType } from './types.js';

@Resolver(() => Job)
export class AiMixingResolver {
  @Access('owner')
  @Mutation(() => Job, { description: 'Separates a song, and delivers its stems or a new mix of them.' })
  startAiMixing(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => StartAiMixingInput) input: StartAiMixingInput,
  ): Promise<Job> {
    return startAiMixing(ctx, input);
  }

  @FieldResolver(() => SeparationReportType, { nullable: true, description: 'The stems that a separation found.' })
  async separationReport(
    @Ctx() ctx: RequestContext,
    @Root() job: Job<object, Partial<AiMixingJob['report'] & object>>,
  ): Promise<SeparationReportType | null> {
    if (!job.report?.separation) return null;
    const { stems, sampleRate = STEM_RATE_HZ, startSeconds = 0, ...report } = job.report.separation;
    const describe = async ({
      id,
      isEstimated,
      audioId,
    }: SeparatedStem): Promise<SeparationReportType['stems'][number]> => {
      // A mix's stems are not for sale at its price; they open in the editor.
      const audio = job.report?.mix ? null : await loadJobAudio(ctx, job, audioId);
      return { stem: id, isEstimated, audio, downloadUrl: audio && downloadUrlOf(ctx, audio.id) };
    };
    return { ...report, sampleRate, startSeconds, stems: await Promise.all(stems.map(describe)) };
  }
}
