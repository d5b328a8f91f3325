import { Field, ID, InputType } from 'type-graphql';
import { REVISES_JOB_FIELD } from '../../api/graphql/jobs/job-inputs.js';
import { MAX_CHAIN_STEMS } from '../../audio/core/automix/roles.js';
import { SessionMixInput, StemInput } from '../automix/inputs.js';

@InputType('StartMixingChainInput', { description: 'Stems to mix and master.' })
export class StartMixingChainInput extends SessionMixInput {
  @Field(() => [StemInput], { description: `1 to ${MAX_CHAIN_STEMS}, in any order, all starting at the same moment.` })
  stems!: StemInput[];

  @Field(() => String, { defaultValue: 'mixing_chain_result', description: 'Names the job and its file.' })
  title!: string;

  @Field(() => ID, { nullable: true, description: "A track to master toward, in place of the genre's sound." })
  referenceId?: string | null;

  @Field(() => Boolean, {
    defaultValue: false,
    description: 'Counts where `balance` is left out: true is `keep`, and false is `rebuild`.',
  })
  keepBalance!: boolean;

  @Field(() => Boolean, { defaultValue: false, description: 'Also deliver the master without its vocals.' })
  hasInstrumental!: boolean;

  @Field(() => String, { defaultValue: 'wav-44', description: 'A format id.' })
  outputFormat!: string;

  @Field(() => ID, REVISES_JOB_FIELD)
  revisesJobId?: string | null;
}
