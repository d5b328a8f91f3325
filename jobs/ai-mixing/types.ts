import { Field, Float, Int, ObjectType } from 'type-graphql';
import { Audio } from '../../api/domain/audio/audio.js';

@ObjectType('SeparatedStem', { description: 'One stem of a separated song.' })
class SeparatedStemType {
  @Field(() => String, { description: 'Such as `vocals` or `hihat`.' })
  stem!: string;

  @Field(() => Boolean, { description: 'Signal processing estimated it, where no model separated it.' })
  isEstimated!: boolean;

  @Field(() => Audio, { nullable: true, description: 'Its audio, until the result expires.' })
  audio!: Audio | null;

  @Field(() => String, { nullable: true, description: 'A signed link to its WAV file alone.' })
  downloadUrl!: string | null;
}

@ObjectType('SeparationReport', { description: 'How a song was separated.' })
export class SeparationReportType {
  @Field(() => String, { description: '`model` or `signal`.' })
  method!: string;

  @Field(() => Float, { description: 'The gain that all stems share, so that none clips.' })
  gainDb!: number;

  @Field(() => Int, { description: "The stems' sample rate in Hz." })
  sampleRate!: number;

  @Field(() => Float, { description: 'Where in the song the stems begin: 0, unless they are a passage.' })
  startSeconds!: number;

  @Field(() => [SeparatedStemType], { description: 'The stems, which sum to the song.' })
  stems!: SeparatedStemType[];
}
