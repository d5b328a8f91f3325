import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

@Entity('notices')
@ObjectType('Notice', { description: 'An announcement by the admins.' })
export class Notice {
  @PrimaryGeneratedColumn('uuid')
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Column('text')
  @Field(() => String, { description: 'Its title.' })
  title!: string;

  @Column('text')
  @Field(() => String, { description: 'Its plain text.' })
  content!: string;

  @Column('text', { array: true })
  @Field(() => [String], { description: 'Its tags.' })
  tags!: string[];

  @Column('integer')
  @Field(() => Int, { description: 'Its readers, each counted once a day.' })
  views!: number;

  @Column('timestamptz')
  @Field(() => Date, { description: 'When it was posted.' })
  createdAt!: Date;

  @Column('timestamptz', { nullable: true })
  @Field(() => Date, { nullable: true, description: 'When it was last edited.' })
  editedAt!: Date | null;
}
