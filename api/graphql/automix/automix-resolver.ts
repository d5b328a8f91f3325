import { Arg, Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import { Audio } from '../../domain/audio/audio.js';
import { isAiMixing, isAutomix } from '../../domain/automix/automix-job.js';
import {
  openInEditor,
  reviseAutomix,
  startAiMixing,
  startMixingChain,
  suggestRole,
} from '../../domain/automix/automix.js';
import type { RequestContext } from '../../domain/context.js';
import { Job } from '../../domain/jobs/job.js';
import { Project } from '../../domain/projects/project.js';
import { Access } from '../access.js';
import { IdArg } from '../id-arg.js';
import { loadJobAudio } from '../jobs/job-resolver.js';
import { ReviseAutomixInput, StartAiMixingInput, StartMixingChainInput } from './automix-inputs.js';
import { MixReportType, SeparationReportType } from './automix-types.js';

@Resolver(() => Job)
export class AutomixResolver {
  @Access('owner')
  @Mutation(() => Job, { description: 'Separates a song, and delivers its stems or a new mix of them.' })
  startAiMixing(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => StartAiMixingInput) input: StartAiMixingInput,
  ): Promise<Job> {
    return startAiMixing(ctx, input);
  }

  @Access('owner')
  @Mutation(() => Job, { description: 'Mixes stems automatically, then masters the mix.' })
  startMixingChain(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => StartMixingChainInput) input: StartMixingChainInput,
  ): Promise<Job> {
    return startMixingChain(ctx, input);
  }

  @Access('owner')
  @Mutation(() => Job, { description: 'Mixes the same sources again to another genre. See `Job.revisionsLeft`.' })
  reviseAutomix(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => ReviseAutomixInput) input: ReviseAutomixInput,
  ): Promise<Job> {
    return reviseAutomix(ctx, input);
  }

  @Access('user')
  @Mutation(() => Project, { description: 'Makes a project that renders an automatic mix, before any mastering.' })
  openInEditor(@Ctx() ctx: RequestContext, @IdArg('completed automatic mix', 'jobId') jobId: string): Promise<Project> {
    return openInEditor(ctx, jobId);
  }

  @FieldResolver(() => MixReportType, { nullable: true, description: 'What an automatic mix did, once it is done.' })
  mixReport(@Root() job: Job): MixReportType | null {
    return isAutomix(job) && job.report?.mix ? { ...job.report.mix, isGenreChosen: job.input.genre === 'auto' } : null;
  }

  @FieldResolver(() => SeparationReportType, { nullable: true, description: 'The stems that AI Mixing found.' })
  async separationReport(@Ctx() ctx: RequestContext, @Root() job: Job): Promise<SeparationReportType | null> {
    if (!isAiMixing(job) || !job.report) return null;
    const { stems, ...report } = job.report.separation;
    // A mix's stems are not for sale at its price; they open in the editor.
    const audioOf = async (audioId: string): Promise<Audio | null> =>
      job.report?.mix ? null : loadJobAudio(ctx, job, audioId);
    return {
      ...report,
      stems: await Promise.all(
        stems.map(async ({ id, isEstimated, audioId }) => ({ stem: id, isEstimated, audio: await audioOf(audioId) })),
      ),
    };
  }
}

@Resolver(() => Audio)
export class StemRoleResolver {
  @FieldResolver(() => String, { description: 'What it would be mixed as, going by its name or else its sound.' })
  suggestedRole(@Ctx() ctx: RequestContext, @Root() audio: Audio): Promise<string> {
    return suggestRole(ctx, audio);
  }
}
