import { ArgsType, Field, Float, ID, InputType, Int, ObjectType } from 'type-graphql';
import { LINK_LIMITS } from '../../../audio/core/release/link-limits.js';
import type { Audio } from '../../domain/audio/audio.js';
import { ListeningComment, type ListeningLink } from '../../domain/listening/link.js';

export const PASS_FIELD = {
  nullable: true,
  description: 'From `unlockListening`, where the link has a password.',
} as const;

@ArgsType()
export class LinkKeysArgs {
  @Field(() => String, { description: "The last part of the link's address." })
  token!: string;

  @Field(() => String, PASS_FIELD)
  pass?: string | null;
}

@InputType('ListeningCommentInput', { description: 'A comment, or with `parentId` a reply.' })
export class CommentInput {
  @Field(() => String, { description: `Who writes, in at most ${LINK_LIMITS.nameLength} characters.` })
  name!: string;

  @Field(() => String, { description: `At most ${LINK_LIMITS.commentLength} characters.` })
  text!: string;

  @Field(() => ID, { nullable: true, description: 'The comment that it answers.' })
  parentId?: string | null;

  @Field(() => String, { nullable: true, description: 'The first song, unless given.' })
  songKey?: string | null;

  @Field(() => Int, { nullable: true, description: 'The newest version, unless given.' })
  versionNumber?: number | null;

  @Field(() => Float, { nullable: true, description: 'Where it is pinned. Null is about the whole song.' })
  startSeconds?: number | null;

  @Field(() => Float, { nullable: true, description: 'Makes it a range.' })
  endSeconds?: number | null;
}

@ObjectType('SharedVersion', { description: 'One version of a shared song.' })
export class SharedVersionType {
  audio!: Audio;

  @Field(() => String, { description: 'It always stands for the same sound.' })
  key!: string;

  @Field(() => Int, { description: 'From 1; 0 is the mix that the others were made from.' })
  number!: number;

  @Field(() => Float, { description: 'Its length.' })
  durationSeconds!: number;

  @Field(() => Float, { nullable: true, description: 'Its loudness, to match versions by.' })
  integratedLufs!: number | null;

  @Field(() => Float, { nullable: true, description: 'Its true peak.' })
  truePeakDbtp!: number | null;

  @Field(() => String, {
    description: 'As `Audio.playbackUrl`, at 48 kHz. Without downloads, it gives a second at a time.',
  })
  playbackUrl!: string;

  @Field(() => String, { description: 'As `Audio.compactUrl(isUrgent: true)`.' })
  compactUrl!: string;

  @Field(() => String, { nullable: true, description: 'Its file, where the owner allows that.' })
  downloadUrl!: string | null;
}

@ObjectType('SharedSong', { description: 'One song of a listening link.' })
export class SharedSongType {
  @Field(() => String, { description: 'Comments name it by this.' })
  key!: string;

  @Field(() => String, { description: "Its title on an album, or else the link's." })
  title!: string;

  @Field(() => [SharedVersionType], { description: 'Oldest first; none once the link has ended.' })
  versions!: SharedVersionType[];
}

@ObjectType('Listening', { description: 'A listening link, as a listener sees it.' })
export class ListeningType {
  link!: ListeningLink;

  @Field(() => String, { description: 'Its title.' })
  title!: string;

  @Field(() => Int, { description: 'Grows whenever anything but its comments changes.' })
  revision!: number;

  @Field(() => Boolean, { description: 'The caller made it.' })
  isOwner!: boolean;

  @Field(() => Boolean, { description: 'False only for its owner, who can still read the comments.' })
  isOpen!: boolean;

  @Field(() => Date, { description: 'When it ends.' })
  expiresAt!: Date;

  @Field(() => String, { nullable: true, description: 'A small JPEG of its cover.' })
  coverUrl!: string | null;

  @Field(() => String, {
    nullable: true,
    description: "An album's or some stems' ZIP, where the owner allows downloads.",
  })
  archiveUrl!: string | null;
}

@ObjectType('ProjectComment', { description: 'A pinned comment on a render of a project.' })
export class ProjectCommentType {
  @Field(() => String, { description: 'The token of its link.' })
  token!: string;

  @Field(() => ListeningComment, { description: 'The comment.' })
  comment!: ListeningComment;

  @Field(() => Int, { description: 'How many replies it has.' })
  replyCount!: number;
}
