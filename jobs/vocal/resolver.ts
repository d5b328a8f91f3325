import { Arg, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { alignAudio, ensureMelody } from '../../api/domain/audio/voice-facts.js';
import type { RequestContext } from '../../api/domain/context.js';
import { Job } from '../../api/domain/jobs/job.js';
import { Access } from '../../api/graphql/access.js';
import { IdArg } from '../../api/graphql/id-arg.js';
import { StartVocalTreatmentInput } from './inputs.js';
import { startVocalTreatment, type VocalJob } from './service.js';
import { AlignmentType, VocalReportType } from '../common/voice-types.js';

@Resolver(() => Job)
export class VocalResolver {
  @Access('owner')
  @Query(() => String, {
    description:
      'The pitch of one voice, in Base64. Each 5 ms is three bytes: 500 times its MIDI note, low byte first, or 0 ' +
      'where nothing is sung; then how far past its last pulse the voice is, in 256ths of a cycle. Free.',
  })
  async melody(@Ctx() ctx: RequestContext, @IdArg('voice', 'audioId') audioId: string): Promise<string> {
    return (await ensureMelody(ctx, audioId)).toString('base64');
  }

  @Access('owner')
  @Query(() => AlignmentType, { description: 'Where a take belongs on a backing track, a song or another take. Free.' })
  alignment(
    @Ctx() ctx: RequestContext,
    @IdArg('take', 'audioId') audioId: string,
    @IdArg('audio to align it to', 'referenceId') referenceId: string,
  ): Promise<AlignmentType> {
    return alignAudio(ctx, audioId, referenceId);
  }

  @Access('owner')
  @Mutation(() => Job, { description: 'Cleans and tunes a dry vocal into new audio of the same length. Free.' })
  startVocalTreatment(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => StartVocalTreatmentInput) input: StartVocalTreatmentInput,
  ): Promise<Job> {
    return startVocalTreatment(ctx, input);
  }

  @FieldResolver(() => VocalReportType, { nullable: true, description: 'What a vocal treatment did, once it is done.' })
  vocalReport(@Root() job: Job): VocalReportType | null {
    return job.kind === 'VOCAL' ? (job as VocalJob).report : null;
  }
}
