import { Arg, Ctx, Field, ID, InputType, Mutation, Resolver } from 'type-graphql';
import type { RequestContext } from '../../api/domain/context.js';
import { Job } from '../../api/domain/jobs/job.js';
import { Access } from '../../api/graphql/access.js';
import { SubmitInput } from '../../api/graphql/jobs/job-inputs.js';
import { startSeparationPassage } from './service.js';

@InputType('StartSeparationPassageInput', { description: 'A song to try separation on.' })
class StartSeparationPassageInput extends SubmitInput {
  @Field(() => ID, { description: 'The song.' })
  audioId!: string;

  @Field(() => String, { defaultValue: 'stem-2', description: 'A set of stems, as `startAiMixing` takes it.' })
  outputFormat!: string;
}

@Resolver()
export class SeparationPassageResolver {
  @Access('owner')
  @Mutation(() => Job, {
    description:
      "Separates a song's loudest 15 s for free. See `Job.separationReport`. `jobs` lists it only if asked for its kind.",
  })
  startSeparationPassage(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => StartSeparationPassageInput) input: StartSeparationPassageInput,
  ): Promise<Job> {
    return startSeparationPassage(ctx, input);
  }
}
