import { Field, Float, ID, InputType, Int } from 'type-graphql';
import { REVISES_JOB_FIELD, SubmitInput } from '../../api/graphql/jobs/job-inputs.js';
import { COVER_CONTROLS, MAX_TAKES, TAKE_ROLES } from '../../audio/core/cover/plan.js';
import { DEFAULT_FORMAT_ID } from '../../audio/core/formats.js';
import { NoteEditInput } from '../common/voice-inputs.js';

@InputType('CoverTakeInput', { description: 'One recording of a voice.' })
class CoverTakeInput {
  @Field(() => ID, { description: 'Its audio.' })
  audioId!: string;

  @Field(() => String, {
    nullable: true,
    description: `One of ${TAKE_ROLES.join(', ')}. The first take is the lead, and the others are doubles unless they say so.`,
  })
  role?: string | null;

  @Field(() => Float, { nullable: true, description: 'Where it starts on the backing track. Left out, that is found.' })
  offsetSeconds?: number | null;
}

@InputType('CoverControlsInput', { description: 'What can be changed on a cover. What is left out stays as it is.' })
class CoverControlsInput {
  @Field(() => Float, {
    nullable: true,
    description: `The vocal against its automatic level, up to ${COVER_CONTROLS.vocalDb.max} dB either way.`,
  })
  vocalDb?: number | null;

  @Field(() => Float, { nullable: true, description: 'Reverb and delay, from 0 to 1.' })
  space?: number | null;

  @Field(() => Float, { nullable: true, description: 'How much later than their found places the takes start.' })
  timingSeconds?: number | null;

  @Field(() => Float, { nullable: true, description: 'From 0 (off) to 1, which centres each note.' })
  tuning?: number | null;

  @Field(() => Boolean, { nullable: true, description: 'Flattens vibrato and slides too.' })
  isHard?: boolean | null;

  @Field(() => String, {
    nullable: true,
    description: "`auto` (the backing track's key), `chromatic`, or a key such as `C major`.",
  })
  scale?: string | null;

  @Field(() => [NoteEditInput], { nullable: true, description: "The lead's notes to move, or to leave alone." })
  edits?: NoteEditInput[] | null;
}

@InputType('CoverFilesInput', { description: 'The files of a cover.' })
export class CoverFilesInput {
  @Field(() => ID, { description: 'The backing track.' })
  backingId!: string;

  @Field(() => [CoverTakeInput], { description: `Up to ${MAX_TAKES}, the lead first.` })
  takes!: CoverTakeInput[];

  @Field(() => Int, { defaultValue: 0, description: "A change of the backing track's key." })
  semitones!: number;
}

@InputType('StartCoverInput', { description: 'A vocal to finish over a backing track.' })
export class StartCoverInput extends SubmitInput {
  @Field(() => CoverFilesInput, { description: 'What it is made of.' })
  files!: CoverFilesInput;

  @Field(() => ID, { nullable: true, description: 'The song with its own singer, which shows where a take belongs.' })
  originalId?: string | null;

  @Field(() => Float, { defaultValue: 1, description: 'How far the takes are cleaned, from 0 to 1.' })
  cleaning!: number;

  @Field(() => CoverControlsInput, { nullable: true, description: 'Changes to the usual sound.' })
  controls?: CoverControlsInput | null;

  @Field(() => Boolean, {
    defaultValue: false,
    description: 'Without it, any of `coverDoubts` is refused as `COVER_DOUBTED`.',
  })
  acceptsDoubts!: boolean;

  @Field(() => String, { defaultValue: DEFAULT_FORMAT_ID, description: 'A format id.' })
  outputFormat!: string;

  @Field(() => ID, REVISES_JOB_FIELD)
  revisesJobId?: string | null;
}

@InputType('ReviseCoverInput', { description: 'A finished cover, and changes to its sound.' })
export class ReviseCoverInput extends SubmitInput {
  @Field(() => ID, { description: 'A completed cover.' })
  jobId!: string;

  @Field(() => CoverControlsInput, { description: 'The changes.' })
  controls!: CoverControlsInput;
}
