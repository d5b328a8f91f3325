import { Field, ID, InputType, Int } from 'type-graphql';
import { REVISES_JOB_FIELD } from '../../api/graphql/jobs/job-inputs.js';
import { DEFAULT_FORMAT_ID } from '../../audio/core/formats.js';
import { MixGenreInput } from '../automix/inputs.js';

@InputType('StartAiMixingInput', { description: 'A song to separate, and to mix again or deliver as stems.' })
export class StartAiMixingInput extends MixGenreInput {
  @Field(() => ID, { description: 'The song.' })
  audioId!: string;

  @Field(() => String, {
    defaultValue: DEFAULT_FORMAT_ID,
    description: 'A format id, or `stem-2` (vocals and backing), `stem-4`, `stem-5` or `stem-detail`.',
  })
  outputFormat!: string;

  @Field(() => Int, { defaultValue: 16, description: '16 or 24, for stems.' })
  stemBitDepth!: number;

  @Field(() => Boolean, { defaultValue: false, description: "Stems get the song's sample rate, not 44.1 kHz." })
  keepSampleRate!: boolean;

  @Field(() => ID, REVISES_JOB_FIELD)
  revisesJobId?: string | null;
}
