import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { enumOf } from '../enum-of.js';

export const SongPartKind = enumOf('SongPartKind', 'What a part of a song is, and so what its id names.', {
  RESULT: 'A job that is under way, or has a result.',
  PROJECT: 'A project of the editor.',
  MIX: 'A mix of Pro Mixing.',
  LINK: 'A listening link that is open.',
  UPLOAD: 'An audio that none of its results made.',
});
export type SongPartKind = keyof typeof SongPartKind;

@ObjectType('SongPart', { description: 'Something that belongs to a song.' })
export class SongPart {
  @Field(() => ID, { description: 'The id of the job, project, mix, link or audio.' })
  id!: string;

  @Field(() => SongPartKind, { description: 'Which of those it is.' })
  kind!: SongPartKind;

  @Field(() => String, { description: 'Its title or file name.' })
  title!: string;

  @Field(() => Date, { description: 'When it was made or, for a project or mix, last changed.' })
  updatedAt!: Date;
}

@ObjectType('SongPartCount', { description: 'How many parts of one kind a song has.' })
export class SongPartCount {
  @Field(() => SongPartKind, { description: 'The kind.' })
  kind!: SongPartKind;

  @Field(() => Int, { description: 'How many.' })
  count!: number;
}

@ObjectType('Song', { description: 'Uploads, and all that was made from them. An album is one too.' })
export class Song {
  @Field(() => ID, { description: 'The id of its oldest file. The id of any of its parts finds it too.' })
  id!: string;

  @Field(() => String, { description: 'The name that it was given, or else that of a project, result or upload.' })
  title!: string;

  @Field(() => Float, { description: 'What its files take, without the copies for listening.' })
  sizeBytes!: number;

  @Field(() => Date, { description: 'When its newest part was made or changed.' })
  updatedAt!: Date;

  @Field(() => Date, { nullable: true, description: 'When the last of it is removed. Null while something keeps it.' })
  expiresAt!: Date | null;

  @Field(() => [SongPartCount], { description: 'For each kind of part that it has.' })
  counts!: SongPartCount[];

  /** By kind, then newest first. */
  parts!: SongPart[];
  /** These include what is not shown, such as failed jobs and the files of results. */
  jobIds!: string[];
  audioIds!: string[];
}
