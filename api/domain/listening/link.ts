import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';

export const linkTopic = (token: string): string => `link:${token}`;
export const projectCommentsTopic = (projectId: string): string => `project-comments:${projectId.toLowerCase()}`;

export interface SharedVersion {
  audioId: string;
  /** 0 is the mix that the others were made from. */
  number: number;
}

export interface SharedSong {
  /** Comments name it by this. */
  key: string;
  title: string;
  /** Tells it again in an album's next version. */
  sourceId: string | null;
  /** Oldest first. */
  versions: SharedVersion[];
}

@Entity('listening_links')
@ObjectType('ListeningLink', { description: 'A link that lets anyone hear some results, as its owner sees it.' })
export class ListeningLink {
  @PrimaryColumn('uuid')
  @Field(() => ID, { description: 'Its id, which listeners never get.' })
  id!: string;

  @Column('uuid')
  ownerId!: string;

  @Column('text')
  @Field(() => String, { description: 'The secret in its address, which `listening` takes.' })
  token!: string;

  @Column('text')
  @Field(() => String, { description: 'What listeners see it as.' })
  title!: string;

  @Column('uuid', { array: true })
  @Field(() => [ID], { description: 'The results that it shares, which it outlasts.' })
  jobIds!: string[];

  @Column('uuid', { nullable: true })
  @Field(() => ID, { nullable: true, description: 'The project that they came from, which shows its comments.' })
  projectId!: string | null;

  @Column('jsonb')
  songs!: SharedSong[];

  @Column('uuid', { nullable: true })
  coverId!: string | null;

  /** The newest result's ZIP, where it is one. */
  @Column('uuid', { nullable: true })
  archiveId!: string | null;

  @Column('text', { nullable: true })
  passwordHash!: string | null;

  @Column('boolean')
  @Field(() => Boolean, { description: 'Listeners may download the files.' })
  allowsDownload!: boolean;

  /** Grows with each new password, which ends every pass and audio link that was given before. */
  @Column('integer')
  accessVersion!: number;

  /** Grows whenever what it shares changes. */
  @Column('integer')
  revision!: number;

  @Column('boolean')
  @Field(() => Boolean, { description: 'Its owner ended it.' })
  isRevoked!: boolean;

  @Column('timestamptz')
  @Field(() => Date, { description: 'When it ends, or ended.' })
  expiresAt!: Date;

  @Column('timestamptz')
  @Field(() => Date, { description: 'When it was made.' })
  createdAt!: Date;
}

export const isOpen = (link: ListeningLink, now: Date): boolean => !link.isRevoked && link.expiresAt > now;

@Entity('listening_comments')
@ObjectType('ListeningComment', { description: 'A comment on a listening link, or a reply to one.' })
export class ListeningComment {
  @PrimaryColumn('uuid')
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Column('uuid')
  linkId!: string;

  @Column('uuid', { nullable: true })
  @Field(() => ID, { nullable: true, description: 'The comment that it answers.' })
  parentId!: string | null;

  /** Stands for its author on this link alone. */
  @Column('text')
  authorKey!: string;

  @Column('text')
  @Field(() => String, { description: 'The name that its author typed.' })
  authorName!: string;

  @Column('boolean')
  @Field(() => Boolean, { description: "The link's owner wrote it." })
  isByOwner!: boolean;

  @Column('text')
  @Field(() => String, { description: 'Plain text.' })
  text!: string;

  @Column('text', { nullable: true })
  @Field(() => String, { nullable: true, description: 'The song that it is about.' })
  songKey!: string | null;

  @Column('integer', { nullable: true })
  @Field(() => Int, { nullable: true, description: 'The version that its author was hearing.' })
  versionNumber!: number | null;

  @Column('double precision', { nullable: true })
  @Field(() => Float, { nullable: true, description: 'Where it is pinned, if anywhere.' })
  startSeconds!: number | null;

  @Column('double precision', { nullable: true })
  @Field(() => Float, { nullable: true, description: 'Where its range ends; null for a moment.' })
  endSeconds!: number | null;

  @Column('boolean')
  @Field(() => Boolean, { description: 'It has been dealt with.' })
  isResolved!: boolean;

  @Column('timestamptz')
  @Field(() => Date, { description: 'When it was written.' })
  createdAt!: Date;
}
