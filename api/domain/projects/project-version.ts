import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import type { ProjectDocument } from '../../../audio/core/mixer/project-document.js';
import { ARRANGEMENT } from '../arrangement-columns.js';

@Entity('project_versions')
@ObjectType('ProjectVersion', { description: 'A project as it once was, under a name. It keeps its audio.' })
export class ProjectVersion {
  @PrimaryGeneratedColumn('uuid')
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Column('uuid')
  projectId!: string;

  @Column('text')
  @Field(() => String, { description: 'Its name.' })
  name!: string;

  @Column('jsonb', { transformer: ARRANGEMENT, select: false })
  document!: ProjectDocument;

  @Column('uuid', { array: true })
  audioIds!: string[];

  @Column('integer')
  @Field(() => Int, { description: 'How many tracks and buses it has.' })
  trackCount!: number;

  @Column('timestamptz')
  @Field(() => Date, { description: 'When it was kept.' })
  createdAt!: Date;
}
