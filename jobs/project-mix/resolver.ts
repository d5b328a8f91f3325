import { GraphQLJSONObject } from 'graphql-scalars';
import { Arg, Ctx, Field, FieldResolver, ID, InputType, Int, Mutation, Resolver, Root } from 'type-graphql';
import type { RequestContext } from '../../api/domain/context.js';
import { Job } from '../../api/domain/jobs/job.js';
import { Access } from '../../api/graphql/access.js';
import { SessionMixInput } from '../automix/inputs.js';
import { type ProjectMixJob, startProjectMix } from './service.js';

@InputType('StartProjectMixInput', { description: 'A project to mix automatically. Left out, `balance` is `auto`.' })
class StartProjectMixInput extends SessionMixInput {
  @Field(() => ID, { description: 'The project.' })
  projectId!: string;

  @Field(() => Int, { nullable: true, description: 'If given, it is refused unless the project is at this revision.' })
  revision?: number | null;
}

@Resolver(() => Job)
export class ProjectMixResolver {
  @Access('user')
  @Mutation(() => Job, {
    description: 'Works out a mix and mastering for a project, and changes nothing. See `Job.mixedArrangement`.',
  })
  startProjectMix(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => StartProjectMixInput) input: StartProjectMixInput,
  ): Promise<Job> {
    return startProjectMix(ctx, input);
  }

  @FieldResolver(() => GraphQLJSONObject, {
    nullable: true,
    description: 'The arrangement that `startProjectMix` proposes.',
  })
  mixedArrangement(@Root() { kind, report }: ProjectMixJob): object | null {
    return kind === 'PROJECT_MIX' && report ? report.mix.arrangement : null;
  }
}
