import { Arg, Ctx, Field, Float, ID, InputType, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { ensureMusicFacts } from '../../api/domain/audio/voice-facts.js';
import type { RequestContext } from '../../api/domain/context.js';
import { Job } from '../../api/domain/jobs/job.js';
import { Access } from '../../api/graphql/access.js';
import { IdArg } from '../../api/graphql/id-arg.js';
import { SubmitInput } from '../../api/graphql/jobs/job-inputs.js';
import { MOST_SEMITONES } from '../../audio/core/effects/pitch-shift/definition.js';
import { DEFAULT_FORMAT_ID } from '../../audio/core/formats.js';
import { keyName } from '../../audio/core/music/key.js';
import { startTranspose } from './service.js';

@InputType('StartTransposeInput', { description: 'A song, and the key that it is wanted in.' })
class StartTransposeInput extends SubmitInput {
  @Field(() => ID, { description: 'The song.' })
  audioId!: string;

  @Field(() => Int, { description: `How far up, from -${MOST_SEMITONES} to ${MOST_SEMITONES}.` })
  semitones!: number;

  @Field(() => String, { defaultValue: DEFAULT_FORMAT_ID, description: 'A format id.' })
  outputFormat!: string;
}

@ObjectType('MusicFacts', { description: "A recording's key, tuning and tempo, each with a confidence from 0 to 1." })
class MusicFactsType {
  @Field(() => String, { nullable: true, description: 'Such as `C major` or `F# minor`; null where none stands out.' })
  key!: string | null;

  @Field(() => Float, { description: 'How sure the key is.' })
  keyConfidence!: number;

  @Field(() => Int, { description: 'How far it is tuned from A = 440 Hz.' })
  tuningCents!: number;

  @Field(() => Float, { description: 'How sure the tuning is.' })
  tuningConfidence!: number;

  @Field(() => Float, { nullable: true, description: 'Null where there is no beat. It may be half or double time.' })
  bpm!: number | null;

  @Field(() => Float, { description: 'How sure the tempo is.' })
  tempoConfidence!: number;
}

@Resolver()
export class TransposeResolver {
  @Access('owner')
  @Query(() => MusicFactsType, { description: 'The key, tuning and tempo of any audio. Free.' })
  async musicFacts(@Ctx() ctx: RequestContext, @IdArg('audio', 'audioId') audioId: string): Promise<MusicFactsType> {
    const facts = await ensureMusicFacts(ctx, audioId);
    return { ...facts, key: facts.key && keyName(facts.key) };
  }

  @Access('owner')
  @Mutation(() => Job, { description: 'Changes the key of a song, and keeps its length. Free.' })
  startTranspose(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => StartTransposeInput) input: StartTransposeInput,
  ): Promise<Job> {
    return startTranspose(ctx, input);
  }
}
