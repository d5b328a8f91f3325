import { Field, Float, ID, InputType, ObjectType } from 'type-graphql';
import type { ChainItem } from '../../../audio/core/effects/parameters.js';
import { MAX_VOLUME } from '../../../audio/core/mixer/arrangement.js';
import { FxChainScalar } from '../../domain/fx-chain-scalar.js';

@ObjectType('TrackSettings', { description: 'What can be set of a track.' })
@InputType('TrackInput', { description: 'A track, whole.' })
export class TrackSettings {
  @Field(() => ID, { description: 'Unique in its project. Whoever adds a track by saving chooses it.' })
  id!: string;

  @Field(() => ID, { description: 'Its audio or MIDI, from `uploadAudio`.' })
  audioId!: string;

  @Field(() => String, { defaultValue: '', description: 'Its name.' })
  name!: string;

  @Field(() => String, { nullable: true, description: 'As `#rrggbb`.' })
  color!: string | null;

  @Field(() => Float, { defaultValue: 1, description: `A linear gain, 0 to ${MAX_VOLUME}.` })
  volume!: number;

  @Field(() => Float, { defaultValue: 0, description: 'From -1, left, to 1.' })
  pan!: number;

  @Field(() => Boolean, { defaultValue: false, description: 'It is silent.' })
  mute!: boolean;

  @Field(() => Boolean, { defaultValue: false, description: 'Tracks without a solo are silent.' })
  solo!: boolean;

  @Field(() => Float, { defaultValue: 0, description: 'Where what is left after trimming begins.' })
  startSeconds!: number;

  @Field(() => Float, { defaultValue: 0, description: 'How much is cut from its start.' })
  trimStartSeconds!: number;

  @Field(() => Float, { defaultValue: 0, description: 'How much is cut from its end.' })
  trimEndSeconds!: number;

  @Field(() => Float, { defaultValue: 0, description: 'The length of its fade-in.' })
  fadeInSeconds!: number;

  @Field(() => Float, { defaultValue: 0, description: 'The length of its fade-out.' })
  fadeOutSeconds!: number;

  @Field(() => FxChainScalar, { description: 'Its effects.' })
  fxChain!: ChainItem[];
}

/** A class of its own, so that the fields that resolvers add stay out of the input. */
@ObjectType('Track', { description: 'One file on the timeline, with its place, level and effects.' })
export class TrackType extends TrackSettings {}

@ObjectType('MasterBus', { description: 'What the sum of the tracks goes through: chain, volume, limiter.' })
@InputType('MasterBusInput', { description: 'The master, whole.' })
export class MasterBusType {
  @Field(() => Float, { defaultValue: 1, description: `A linear gain, 0 to ${MAX_VOLUME}.` })
  volume!: number;

  @Field(() => Boolean, { defaultValue: true, description: 'Holds the true peak under -1 dBTP.' })
  limiter!: boolean;

  @Field(() => FxChainScalar, { description: 'Its effects.' })
  fxChain!: ChainItem[];
}
