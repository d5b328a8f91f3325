import { GraphQLJSONObject } from 'graphql-scalars';
import { Field, Float, Int, ObjectType } from 'type-graphql';
import { Audio } from '../../api/domain/audio/audio.js';
import { enumOf } from '../../api/domain/enum-of.js';
import type { DoubtCode } from '../../audio/core/cover/doubts.js';
import type { Alignment } from '../../audio/core/cover/plan.js';
import { VocalReportType } from '../common/voice-types.js';

const DoubtCodeEnum = enumOf<DoubtCode>('CoverDoubtCode', "What may be wrong with a cover's files.", {
  NO_SINGING: 'A take does not sound like one voice.',
  SWAPPED: 'The backing track sounds like a voice, and the take does not.',
  BACKING_HAS_VOICE: 'The backing track seems to have its vocal still.',
  OTHER_KEY: 'The lead seems to be sung in another key than the backing track will have.',
});

const AlignmentEnum = enumOf<Alignment['method']>('TakeAlignment', "How a take's place was found.", {
  GIVEN: 'The caller gave it.',
  BLEED: 'The backing track can be heard in the take.',
  ORIGINAL: 'Its melody was found in the original song.',
  LEAD: 'Its melody was found in the lead take.',
  GUESS: 'It is only a guess.',
});

@ObjectType('CoverDoubt', { description: 'Something that may be wrong with the files of a cover.' })
export class CoverDoubtType {
  @Field(() => DoubtCodeEnum, { description: 'What it is.' })
  code!: DoubtCode;

  @Field(() => Int, { nullable: true, description: 'Which take, from 0; null where it is about the backing track.' })
  take!: number | null;

  @Field(() => Int, { nullable: true, description: "For `OTHER_KEY`: the backing track's key change that would fit." })
  semitones?: number;
}

@ObjectType('CoverTake', { description: 'What was done to one take of a cover.' })
class CoverTakeType {
  @Field(() => Audio, { description: 'As it was sung.' })
  raw!: Audio;

  @Field(() => Audio, { description: 'Cleaned, and not tuned.' })
  clean!: Audio;

  @Field(() => Float, { description: 'Where it was found to start on the backing track.' })
  offsetSeconds!: number;

  @Field(() => AlignmentEnum, { description: 'How that was found.' })
  alignment!: Alignment['method'];

  @Field(() => VocalReportType, { description: 'Its cleaning and tuning.' })
  report!: VocalReportType;
}

@ObjectType('CoverReport', { description: 'What a cover is made of, and what was done.' })
export class CoverReportType {
  @Field(() => String, { nullable: true, description: "The backing track's key, after any change." })
  key!: string | null;

  @Field(() => Float, { nullable: true, description: 'Its tempo; null where it has no beat.' })
  bpm!: number | null;

  @Field(() => Audio, { description: "The backing track, in the singer's key." })
  backing!: Audio;

  @Field(() => [CoverTakeType], { description: 'The lead first.' })
  takes!: CoverTakeType[];

  @Field(() => GraphQLJSONObject, { description: 'Its `CoverControlsInput`, with every value.' })
  controls!: object;

  @Field(() => GraphQLJSONObject, { description: 'Every decision of the mix.' })
  plan!: object;

  @Field(() => GraphQLJSONObject, { description: 'Its mastering, as the effects and automation of a master bus.' })
  bus!: object;
}
