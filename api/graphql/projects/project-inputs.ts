import { Field, Float, ID, InputType, Int } from 'type-graphql';
import { BPM_RANGE, PROJECT_DEFAULTS, TIME_SIGNATURES } from '../../../audio/core/mixer/project-options.js';
import { ProjectStatus } from '../../domain/projects/project.js';
import { MasterBusType, TrackSettings } from './track-types.js';

@InputType('ProjectDetailsInput', { description: "A project's tempo, key and metre." })
class ProjectDetailsInput {
  @Field(() => Int, {
    nullable: true,
    description: `${BPM_RANGE.min} to ${BPM_RANGE.max}; ${PROJECT_DEFAULTS.bpm} at first.`,
  })
  bpm?: number | null;

  @Field(() => Float, { nullable: true, description: 'In place of `bpm`, with decimals.' })
  tempoBpm?: number | null;

  @Field(() => String, { nullable: true, description: 'A note, with `#` where sharp, and `major` or `minor`.' })
  musicKey?: string | null;

  @Field(() => String, { nullable: true, description: `One of ${TIME_SIGNATURES.join(', ')}.` })
  timeSignature?: string | null;
}

@InputType('CreateProjectInput', { description: 'A new project.' })
export class CreateProjectInput extends ProjectDetailsInput {
  @Field(() => String, { description: 'Its title.' })
  title!: string;
}

@InputType('SaveProjectInput', { description: 'Changes to a project. What is left out stays as it was.' })
export class SaveProjectInput extends ProjectDetailsInput {
  @Field(() => ID, { description: 'The project.' })
  id!: string;

  @Field(() => Int, { description: 'The revision that these changes were made to. Any other is a `CONFLICT`.' })
  revision!: number;

  @Field(() => String, { nullable: true, description: 'New for each save, which makes it safe to send again.' })
  saveId?: string | null;

  @Field(() => String, { nullable: true, description: 'Its title.' })
  title?: string | null;

  @Field(() => ProjectStatus, { nullable: true, description: 'Its status.' })
  status?: ProjectStatus | null;

  @Field(() => [TrackSettings], { nullable: true, description: 'All its tracks, in order.' })
  tracks?: TrackSettings[] | null;

  @Field(() => MasterBusType, { nullable: true, description: 'Its master.' })
  master?: MasterBusType | null;
}

@InputType('AddTrackInput', { description: 'A file to put at the end of a project.' })
export class AddTrackInput {
  @Field(() => ID, { description: 'The project.' })
  projectId!: string;

  @Field(() => ID, { description: 'Audio or MIDI, from `uploadAudio`.' })
  audioId!: string;

  @Field(() => String, { nullable: true, description: "The file's name without its extension, unless given." })
  name?: string | null;
}
