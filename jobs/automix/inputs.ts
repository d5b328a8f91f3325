import { Field, Float, ID, InputType } from 'type-graphql';
import { SubmitInput } from '../../api/graphql/jobs/job-inputs.js';
import { ROLE_IDS } from '../../audio/core/automix/roles.js';
import { VOCAL_LEVEL_DB } from '../../audio/core/automix/session/choices.js';
import { MASTERING_CONTROLS } from '../../audio/core/mastering/settings.js';

const { targetLufs } = MASTERING_CONTROLS;

@InputType('MixGenreInput', { description: 'What every automatic mix is given.' })
export class MixGenreInput extends SubmitInput {
  @Field(() => String, {
    defaultValue: 'auto',
    description:
      'A mixing genre, such as `ballad`; `neutral`; or `auto`, which is neutral unless the stems make a genre plain.',
  })
  genre!: string;
}

@InputType('SessionMixInput', { description: 'What a mix of real stems is given.' })
export class SessionMixInput extends MixGenreInput {
  @Field(() => String, {
    nullable: true,
    description:
      "`keep` the stems' levels and pans, `rebuild` them, or `auto`, which tells a mix's stems from raw tracks.",
  })
  balance?: string | null;

  @Field(() => Float, {
    nullable: true,
    description: `From ${targetLufs.min} to ${targetLufs.max}. Null is the reference's loudness, or else the genre's.`,
  })
  targetLufs?: number | null;

  @Field(() => Float, {
    nullable: true,
    description: `Moves all vocals, from ${VOCAL_LEVEL_DB.min} to ${VOCAL_LEVEL_DB.max}.`,
  })
  vocalLevelDb?: number | null;
}

@InputType('StemInput', { description: 'One stem of a Mixing Chain.' })
export class StemInput {
  @Field(() => ID, { description: 'Its audio.' })
  audioId!: string;

  @Field(() => String, {
    nullable: true,
    description: `One of ${ROLE_IDS.join(', ')}; unless given, it is found from the names of all the stems, or else its sound.`,
  })
  role?: string | null;
}

@InputType('ReviseAutomixInput', {
  description:
    'A finished automatic mix and its genre. The rest is for a Mixing Chain, and stays as it was if left out.',
})
export class ReviseAutomixInput extends SessionMixInput {
  @Field(() => ID, { description: 'A completed AI Mixing or Mixing Chain job.' })
  jobId!: string;

  @Field(() => [StemInput], { nullable: true, description: 'The stems whose roles are to change.' })
  stems?: StemInput[] | null;

  @Field(() => Boolean, { nullable: true, description: 'Also deliver the master without its vocals.' })
  hasInstrumental?: boolean | null;
}
