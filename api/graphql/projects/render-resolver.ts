import {
  Arg,
  Ctx,
  Field,
  FieldResolver,
  Float,
  ID,
  InputType,
  Mutation,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import type { RequestContext } from '../../domain/context.js';
import { enumOf } from '../../domain/enum-of.js';
import { Job } from '../../domain/jobs/job.js';
import { type RenderOutcome, startRender } from '../../domain/projects/renders.js';
import { Access } from '../access.js';
import { SubmitInput } from '../jobs/job-inputs.js';

const RenderFormat = enumOf('RenderFormat', 'The container of a render.', {
  WAV: 'Uncompressed PCM.',
  MP3: 'MPEG-1 Layer III.',
});
const RenderQuality = enumOf('RenderQuality', 'The rate and depth of a WAV, or the bit rate of an MP3.', {
  HIGH: '48 kHz at 24 bits, or 320 kbps.',
  MEDIUM: '44.1 kHz at 24 bits, or 192 kbps.',
  LOW: '44.1 kHz at 16 bits, or 128 kbps.',
});

@InputType('StartRenderInput', { description: 'A project to render as it was last saved.' })
class StartRenderInput extends SubmitInput {
  @Field(() => ID, { description: 'The project.' })
  projectId!: string;

  @Field(() => RenderFormat, { defaultValue: 'WAV', description: 'The container.' })
  format!: keyof typeof RenderFormat;

  @Field(() => RenderQuality, { defaultValue: 'HIGH', description: 'The quality.' })
  quality!: keyof typeof RenderQuality;

  @Field(() => Boolean, { defaultValue: true, description: 'Bring the true peak to -1 dBTP.' })
  normalize!: boolean;

  @Field(() => Boolean, { defaultValue: false, description: 'Each track as an aligned file, in a ZIP.' })
  stems!: boolean;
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
export class RenderResolver {
  @Access('user')
  @Mutation(() => Job, { description: 'Renders a project. Free.' })
  startRender(@Ctx() ctx: RequestContext, @Arg('input', () => StartRenderInput) input: StartRenderInput): Promise<Job> {
    return startRender(ctx, input);
  }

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
}
