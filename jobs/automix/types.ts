import { GraphQLJSONObject } from 'graphql-scalars';
import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { Audio } from '../../api/domain/audio/audio.js';

@ObjectType('MixedStem', { description: 'What the automatic mix did to one stem.' })
class MixedStemType {
  @Field(() => ID, {
    description: "The upload that it came from, or the left one of a pair. In a project, the track's id.",
  })
  audioId!: string;

  @Field(() => String, { description: 'Its name.' })
  name!: string;

  @Field(() => String, { description: 'The role that it was mixed as.' })
  role!: string;

  @Field(() => [GraphQLJSONObject], { description: 'Each decision: its `type`, and the measurements behind it.' })
  steps!: object[];
}

@ObjectType('MixBalance', { description: "Whether the stems' own balance was kept." })
class MixBalanceType {
  @Field(() => String, { description: 'What was asked for: `auto`, `keep` or `rebuild`.' })
  choice!: string;

  @Field(() => String, { description: '`keep` or `rebuild`.' })
  assumed!: string;

  @Field(() => String, {
    nullable: true,
    description: 'Why `auto` assumed so: `FITS_ROLES`, `FAR_FROM_ROLES` or `EQUAL_LEVELS`.',
  })
  reason!: string | null;

  @Field(() => Float, { description: 'How far the levels lay, on average, from those usual for their roles.' })
  spreadDb!: number;
}

@ObjectType('MixReport', { description: 'What an automatic mix did, and why.' })
export class MixReportType {
  @Field(() => String, {
    description: 'The genre that it mixed to. `neutral` is also what `auto` gives where it is unsure.',
  })
  genre!: string;

  @Field(() => Boolean, { description: 'It chose that genre itself.' })
  isGenreChosen!: boolean;

  @Field(() => Int, { nullable: true, description: 'The tempo that it found; null where there is no beat.' })
  bpm!: number | null;

  @Field(() => [MixedStemType], { description: 'The stems that it mixed.' })
  stems!: MixedStemType[];

  @Field(() => [String], { description: 'The names of those that it left out as silent.' })
  silentStems!: string[];

  @Field(() => MixBalanceType, { nullable: true, description: 'Null for AI Mixing, and for results of release 0.1.0.' })
  balance!: MixBalanceType | null;

  @Field(() => Float, { nullable: true, description: 'The loudness that was asked for, if any.' })
  targetLufs!: number | null;

  @Field(() => Float, { description: 'How far the vocals were asked to move.' })
  vocalLevelDb!: number;

  @Field(() => Boolean, {
    description: 'An Inst. was asked for. `Job.downloads` has it unless the stems lack vocals, or all are.',
  })
  wantsInstrumental!: boolean;

  @Field(() => Audio, { nullable: true, description: "A Mixing Chain's mix before mastering." })
  unmastered!: Audio | null;

  @Field(() => String, { nullable: true, description: 'A signed link to that, as 24-bit WAV.' })
  unmasteredUrl!: string | null;
}
