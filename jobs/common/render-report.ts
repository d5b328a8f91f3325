import { Field, FieldResolver, Float, ID, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { Job } from '../../api/domain/jobs/job.js';

export interface RenderOutcome {
  gainDb: number;
  clipped: boolean;
  stemNames: string[];
}

@ObjectType('RenderReport', { description: 'How the render of a project or mix came out.' })
class RenderReportType {
  @Field(() => Float, { description: 'The gain that normalising added.' })
  gainDb!: number;

  @Field(() => Boolean, { description: 'It went past full scale.' })
  clipped!: boolean;

  @Field(() => [String], { description: "The ZIP's entries, for stems." })
  stemNames!: string[];
}

@Resolver(() => Job)
export class RenderReportResolver {
  @FieldResolver(() => RenderReportType, { nullable: true, description: 'How a render came out, once it is done.' })
  renderReport(@Root() job: Job): RenderOutcome | null {
    return job.kind === 'RENDER' || job.kind === 'PRO_MIXING' ? (job.report as RenderOutcome | null) : null;
  }

  @FieldResolver(() => ID, {
    nullable: true,
    description: 'The project or mix that it renders, which may since be gone.',
  })
  subjectId(@Root() job: Job<{ projectId?: string; mixId?: string }>): string | undefined {
    return job.input.projectId ?? job.input.mixId;
  }

  @FieldResolver(() => Int, { nullable: true, description: 'The revision of that project or mix which it renders.' })
  subjectRevision(@Root() job: Job<{ revision?: number }>): number | undefined {
    return job.input.revision;
  }
}
