import { Field, Float, ObjectType } from 'type-graphql';
import { LEAST_CHECK_GAIN_DB } from '../../../audio/core/separation/model-check.js';
import { ModelState, type ModelStatus } from '../../domain/separation/model-status.js';

@ObjectType('CheckedPart', { description: 'How well one part of the demo song was separated.' })
class CheckedPartType {
  @Field(() => String, { description: '`drums` or `bass`.' })
  stem!: string;

  @Field(() => Float, { description: "The model's signal-to-distortion ratio." })
  modelDb!: number;

  @Field(() => Float, { description: 'That of signal processing.' })
  signalDb!: number;
}

@ObjectType('ModelCheck', { description: 'How a model separated the demo song, whose true stems are known.' })
class ModelCheckType {
  @Field(() => Boolean, { description: `It beat signal processing by ${LEAST_CHECK_GAIN_DB} dB on every part.` })
  isPassed!: boolean;

  @Field(() => [CheckedPartType], { description: 'Empty where it did not run.' })
  parts!: CheckedPartType[];

  @Field(() => String, { nullable: true, description: 'Why it did not run.' })
  error!: string | null;
}

@ObjectType('ModelStatus', { description: 'The separation model, as the workers report it.' })
export class ModelStatusType {
  @Field(() => ModelState, { description: 'Where it stands.' })
  state!: ModelStatus['state'];

  @Field(() => String, { nullable: true, description: 'Its name.' })
  name!: string | null;

  @Field(() => Boolean, { description: "Ullim fetched it, as opposed to the operator's own." })
  isDefault!: boolean;

  @Field(() => Boolean, { description: 'Songs are separated by it.' })
  isInUse!: boolean;

  @Field(() => ModelCheckType, { nullable: true, description: 'Null until it is checked.' })
  check!: ModelCheckType | null;
}
