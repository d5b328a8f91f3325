import { Field, Float, ID, InputType } from 'type-graphql';
import { SubmitInput } from '../../api/graphql/jobs/job-inputs.js';
import { DEFAULT_TUNING_STRENGTH } from '../../audio/core/voice/settings.js';
import { NoteEditInput } from '../common/voice-inputs.js';

@InputType('StartVocalTreatmentInput', { description: 'A dry vocal, and how far each tool goes, from 0 (off) to 1.' })
export class StartVocalTreatmentInput extends SubmitInput {
  @Field(() => ID, { description: 'One voice.' })
  audioId!: string;

  @Field(() => Float, { defaultValue: 1, description: 'Takes out steady noise and hum.' })
  noise!: number;

  @Field(() => Float, { defaultValue: 1, description: 'Brings the phrases to one level.' })
  level!: number;

  @Field(() => Float, { defaultValue: 1, description: 'Softens a sharp "s".' })
  sibilance!: number;

  @Field(() => Float, { defaultValue: 1, description: 'Takes out the pop of a "p".' })
  plosives!: number;

  @Field(() => Float, { defaultValue: DEFAULT_TUNING_STRENGTH, description: 'Centres the notes, and keeps vibrato.' })
  tuning!: number;

  @Field(() => Boolean, { defaultValue: false, description: 'Flattens vibrato and slides too.' })
  isHard!: boolean;

  @Field(() => String, { nullable: true, description: 'Such as `C major`. Without one, all twelve notes are allowed.' })
  key?: string | null;

  @Field(() => [NoteEditInput], { defaultValue: [], description: 'Notes to move, or to leave alone.' })
  edits!: NoteEditInput[];

  @Field(() => String, { defaultValue: 'wav-48-24', description: 'A format id.' })
  outputFormat!: string;
}
