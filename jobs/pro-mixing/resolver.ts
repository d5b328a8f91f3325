import { Arg, Ctx, Field, ID, InputType, Int, Mutation, Resolver } from 'type-graphql';
import type { RequestContext } from '../../api/domain/context.js';
import { Job } from '../../api/domain/jobs/job.js';
import { Access } from '../../api/graphql/access.js';
import { SubmitInput } from '../../api/graphql/jobs/job-inputs.js';
import { startProMixing } from './service.js';

@InputType('StartMixRenderInput', { description: 'A mix to render through its saved chain.' })
class StartMixRenderInput extends SubmitInput {
  @Field(() => ID, { description: 'The mix.' })
  mixId!: string;

  @Field(() => String, { defaultValue: 'wav-48-24', description: 'A format id.' })
  outputFormat!: string;

  @Field(() => Int, {
    nullable: true,
    description: 'The revision that was heard. If it is not the last, the answer is `CONFLICT`.',
  })
  revision?: number | null;
}

@Resolver(() => Job)
export class ProMixingResolver {
  @Access('user')
  @Mutation(() => Job, { description: 'Renders a mix, tails included and not normalised. Free.' })
  startMixRender(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => StartMixRenderInput) input: StartMixRenderInput,
  ): Promise<Job> {
    return startProMixing(ctx, input);
  }
}
