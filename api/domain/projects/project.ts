import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import type { Arrangement } from '../../../audio/core/mixer/arrangement.js';
import type { ProjectDocument } from '../../../audio/core/mixer/project-document.js';
import { ARRANGEMENT } from '../arrangement-columns.js';
import { enumOf } from '../enum-of.js';

export const ProjectStatus = enumOf('ProjectStatus', 'Where a project stands.', {
  DRAFT: 'It has had no track yet.',
  ACTIVE: 'It is being worked on.',
  ARCHIVED: 'Its owner put it away.',
});
export type ProjectStatus = keyof typeof ProjectStatus;

export const projectTopic = (projectId: string): string => `project:${projectId.toLowerCase()}`;

@Entity('projects')
@ObjectType('Project', { description: 'A multitrack project. It lasts until it is deleted.' })
export class Project {
  @PrimaryGeneratedColumn('uuid')
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Column('uuid')
  userId!: string;

  @Column('text')
  @Field(() => String, { description: 'Its title.' })
  title!: string;

  @Column('integer')
  @Field(() => Int, { description: '`tempoBpm`, rounded.' })
  bpm!: number;

  /** Null or outdated where a release that knew only `bpm` has saved. */
  @Column('double precision', { nullable: true })
  exactBpm!: number | null;

  @Column('text')
  @Field(() => String, { description: 'Such as `F# minor`.' })
  musicKey!: string;

  @Column('text')
  @Field(() => String, { description: 'Such as `4/4`.' })
  timeSignature!: string;

  @Column('text')
  @Field(() => ProjectStatus, { description: 'Where it stands.' })
  status!: ProjectStatus;

  @Column('jsonb', { transformer: ARRANGEMENT })
  arrangement!: Arrangement;

  @Column('integer')
  @Field(() => Int, { description: 'Grows with each edit or save.' })
  revision!: number;

  @Column('text', { nullable: true })
  @Field(() => String, {
    nullable: true,
    description: 'The `saveId` of the last save, by which an editor knows its own.',
  })
  lastSaveId!: string | null;

  @Column('timestamptz')
  @Field(() => Date, { description: 'When it was made.' })
  createdAt!: Date;

  @Column('timestamptz')
  @Field(() => Date, { description: 'When it was last saved.' })
  updatedAt!: Date;
}

export const tempoOf = ({ bpm, exactBpm }: Project): number =>
  exactBpm !== null && Math.round(exactBpm) === bpm ? exactBpm : bpm;

export function documentOf(project: Project): ProjectDocument {
  const { title, musicKey, timeSignature, arrangement } = project;
  return { title, bpm: tempoOf(project), musicKey, timeSignature, ...arrangement };
}
