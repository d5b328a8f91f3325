import { Arg, Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import { downloadUrlOf } from '../../api/domain/audio/playback.js';
import type { RequestContext } from '../../api/domain/context.js';
import { Job } from '../../api/domain/jobs/job.js';
import { Project } from '../../api/domain/projects/project.js';
import { Access } from '../../api/graphql/access.js';
import { IdArg } from '../../api/graphql/id-arg.js';
import { loadJobAudio } from '../../api/graphql/jobs/job-resolver.js';
import { Once } from '../../api/graphql/once.js';
import { choicesOf, type MixingChainJob } from './automix-job.js';
import { ReviseAutomixInput } from './inputs.js';
import { openInEditor } from './open-in-editor.js';
import { reviseAutomix } from './service.js';
import { MixReportType } from './types.js';

@Resolver(() => Job)
export class AutomixResolver {
  @Access('owner')
  @Mutation(() => Job, { description: 'Mixes the same sources again with other choices. See `Job.revisionsLeft`.' })
  reviseAutomix(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => ReviseAutomixInput) input: ReviseAutomixInput,
  ): Promise<Job> {
    return reviseAutomix(ctx, input);
  }

  @Access('user')
  @Once()
  @Mutation(() => Project, { description: 'Makes a project of an automatic mix.' })
  openInEditor(
    @Ctx() ctx: RequestContext,
    @IdArg('completed automatic mix', 'jobId') jobId: string,
    @Arg('withMastering', () => Boolean, {
      defaultValue: false,
      description:
        'True gives the whole mix, with any mastering on its master bus, and the same project each time. False gives a new, unmastered one with no buses, sends or automation.',
    })
    withMastering: boolean,
    @Arg('language', () => String, { defaultValue: 'ko', description: "`ko` or `en`, for the buses' names." })
    language: string,
  ): Promise<Project> {
    return openInEditor(ctx, { jobId, withMastering, language });
  }

  @FieldResolver(() => MixReportType, { nullable: true, description: 'What an automatic mix did, once it is done.' })
  async mixReport(
    @Ctx() ctx: RequestContext,
    @Root() job: Job<Partial<MixingChainJob['input']>, Partial<MixingChainJob['report'] & object>>,
  ): Promise<MixReportType | null> {
    const { mix, unmasteredId = null } = job.report ?? {};
    if (!mix || !('silentStems' in mix)) return null;
    const unmastered = await loadJobAudio(ctx, job, unmasteredId);
    const { balance, ...choices } = choicesOf(job.input);
    return {
      ...mix,
      ...choices,
      isGenreChosen: job.input.genre === 'auto',
      balance: 'balance' in mix ? { ...mix.balance, choice: balance } : null,
      wantsInstrumental: Boolean(job.input.hasInstrumental),
      unmastered,
      unmasteredUrl: unmastered && downloadUrlOf(ctx, unmastered.id),
    };
  }
}
