import { Arg, Ctx, Field, ID, InputType, Int, Mutation, Resolver } from 'type-graphql';
import type { RequestContext } from '../../api/domain/context.js';
import { enumOf } from '../../api/domain/enum-of.js';
import { Job } from '../../api/domain/jobs/job.js';
import { Access } from '../../api/graphql/access.js';
import { SubmitInput } from '../../api/graphql/jobs/job-inputs.js';
import { exportProject } from './dawproject.js';
import { startRender } from './service.js';

const RenderFormat = enumOf('RenderFormat', 'The container of a render.', {
  WAV: 'Uncompressed PCM.',
  MP3: 'MPEG-1 Layer III.',
});
const RenderQuality = enumOf('RenderQuality', 'The rate and depth of a WAV, or the bit rate of an MP3.', {
  HIGH: '48 kHz at 24 bits, or 320 kbps.',
  MEDIUM: '44.1 kHz at 24 bits, or 192 kbps.',
  LOW: '44.1 kHz at 16 bits, or 128 kbps.',
});

@InputType('ExportProjectInput', { description: 'A project, as it was last saved.' })
class ProjectInput extends SubmitInput {
  @Field(() => ID, { description: 'The project.' })
  projectId!: string;

  @Field(() => Int, {
    nullable: true,
    description: 'The revision that was heard. If it is not the last, the answer is `CONFLICT`.',
  })
  revision?: number | null;
}

@InputType('StartRenderInput', { description: 'A project to render as it was last saved.' })
class StartRenderInput extends ProjectInput {
  @Field(() => RenderFormat, { defaultValue: 'WAV', description: 'The container.' })
  format!: keyof typeof RenderFormat;

  @Field(() => RenderQuality, { defaultValue: 'HIGH', description: 'The quality.' })
  quality!: keyof typeof RenderQuality;

  @Field(() => Boolean, { defaultValue: true, description: 'Bring the true peak to -1 dBTP.' })
  normalize!: boolean;

  @Field(() => Boolean, { defaultValue: false, description: 'Each track as an aligned file, in a ZIP.' })
  stems!: boolean;

  @Field(() => [ID], {
    nullable: true,
    description: 'The tracks and buses that get a stem. Left out, every track does, muted or not.',
  })
  trackIds?: string[] | null;
}

@Resolver(() => Job)
export class RenderResolver {
  @Access('user')
  @Mutation(() => Job, { description: 'Renders a project. Free.' })
  startRender(@Ctx() ctx: RequestContext, @Arg('input', () => StartRenderInput) input: StartRenderInput): Promise<Job> {
    return startRender(ctx, input);
  }

  @Access('user')
  @Mutation(() => Job, { description: 'Writes a project and its audio as a `.dawproject`. Free.' })
  exportProject(@Ctx() ctx: RequestContext, @Arg('input', () => ProjectInput) input: ProjectInput): Promise<Job> {
    return exportProject(ctx, input);
  }
}
