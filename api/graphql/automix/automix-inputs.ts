import { Field, ID, InputType, Int } from 'type-graphql';
import { MAX_CHAIN_STEMS, ROLE_IDS } from '../../../audio/core/automix/roles.js';
import { DEFAULT_FORMAT_ID } from '../../../audio/core/formats.js';
import { SubmitInput } from '../jobs/job-inputs.js';

@InputType('MixGenreInput', { description: 'What every automatic mix is given.' })
class MixGenreInput extends SubmitInput {
  @Field(() => String, { defaultValue: 'auto', description: 'A mixing genre, such as `ballad`, or `auto`.' })
  genre!: string;
}

@InputType('StartAiMixingInput', { description: 'A song to separate, and to mix again or deliver as stems.' })
export class StartAiMixingInput extends MixGenreInput {
  @Field(() => ID, { description: 'The song.' })
  audioId!: string;

  @Field(() => String, {
    defaultValue: DEFAULT_FORMAT_ID,
    description: 'A format id, or `stem-4`, `stem-5` or `stem-detail`.',
  })
  outputFormat!: string;

  @Field(() => Int, { defaultValue: 16, description: '16 or 24, for stems.' })
  stemBitDepth!: number;
}

@InputType('StemInput', { description: 'One stem of a Mixing Chain.' })
class StemInput {
  @Field(() => ID, { description: 'Its audio.' })
  audioId!: string;

  @Field(() => String, {
    nullable: true,
    description: `One of ${ROLE_IDS.join(', ')}; its \`suggestedRole\` unless given.`,
  })
  role?: string | null;
}

@InputType('StartMixingChainInput', { description: 'Stems to mix and master.' })
export class StartMixingChainInput extends MixGenreInput {
  @Field(() => [StemInput], { description: `1 to ${MAX_CHAIN_STEMS}, in any order, all starting at the same moment.` })
  stems!: StemInput[];

  @Field(() => String, { defaultValue: 'mixing_chain_result', description: 'Names the job and its file.' })
  title!: string;

  @Field(() => ID, { nullable: true, description: "A track to master toward, in place of the genre's sound." })
  referenceId?: string | null;

  @Field(() => Boolean, {
    defaultValue: false,
    description: "Keep the stems' levels and pans, and move gently otherwise.",
  })
  keepBalance!: boolean;

  @Field(() => String, { defaultValue: 'wav-44', description: 'A format id.' })
  outputFormat!: string;
}

@InputType('ReviseAutomixInput', { description: 'A finished automatic mix, and another genre for it.' })
export class ReviseAutomixInput extends MixGenreInput {
  @Field(() => ID, { description: 'A completed AI Mixing or Mixing Chain job.' })
  jobId!: string;
}
