import { GraphQLJSONObject } from 'graphql-scalars';
import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { JobStatus } from '../../api/domain/jobs/job.js';
import { ReleaseProblemType, TagsType } from '../../api/graphql/tags/tag-types.js';
import type { AlbumJob, AlbumSong, SongState } from './album-job.js';

@ObjectType('AlbumSongChoices', { description: 'A song as it was asked for. See `AlbumSongInput`.' })
class SongChoicesType {
  @Field(() => ID, { name: 'audioId', description: 'Its file.' })
  source!: string;

  @Field(() => ID, { name: 'instrumentalId', nullable: true, description: "Its instrumental's file." })
  instrumental!: string | null;

  @Field(() => TagsType, { description: 'The tags that were given for it.' })
  tags!: TagsType;

  @Field(() => Float, { nullable: true, description: 'Null where it was left to Ullim.' })
  offsetLu!: number | null;

  @Field(() => Float, { description: 'Where in its file it starts.' })
  startSeconds!: number;

  @Field(() => Float, { nullable: true, description: 'Where in its file it ends.' })
  endSeconds!: number | null;

  @Field(() => Float, { description: 'The length of its fade in.' })
  fadeInSeconds!: number;

  @Field(() => Float, { description: 'The length of its fade out.' })
  fadeOutSeconds!: number;

  @Field(() => Float, { description: 'The silence that is added at its end.' })
  gapSeconds!: number;

  @Field(() => Boolean, { nullable: true, description: 'Null where it was left to Ullim.' })
  runsIntoNext!: boolean | null;
}

@ObjectType('AlbumSongReport', { description: "What a song's file came to, as measured." })
class SongReportType {
  @Field(() => Float, { description: "The album's loudness plus the song's offset." })
  targetLufs!: number;

  @Field(() => Boolean, { description: 'Its target would have harmed it too much.' })
  stoppedShort!: boolean;

  @Field(() => Float, { description: "How far its mix lay from the album's tone: the RMS over third octaves." })
  toneBeforeDb!: number;

  @Field(() => Float, { description: 'The same of its master.' })
  toneAfterDb!: number;
}

@ObjectType('AlbumSong', { description: 'One song of an album, from the queue to its file.' })
export class AlbumSongType {
  job!: AlbumJob;
  state?: SongState;

  @Field(() => Int, { description: 'Its place, from 1.' })
  number!: number;

  @Field(() => SongChoicesType, { description: 'What was asked for.' })
  choices!: AlbumSong;

  @Field(() => TagsType, { description: 'What it is delivered with, once the album is planned.' })
  tags!: TagsType;

  @Field(() => JobStatus, { description: 'Where it stands.' })
  status!: JobStatus;

  @Field(() => Int, { description: 'From 0 to 100.' })
  progress!: number;

  @Field(() => Boolean, { description: 'An earlier version had the very same sound, so it was not mastered again.' })
  isReused!: boolean;

  @Field(() => Float, { nullable: true, description: 'Its offset, once the album is planned.' })
  offsetLu?: number;

  @Field(() => Boolean, { description: 'It joins the next song without a break.' })
  runsIntoNext!: boolean;

  @Field(() => SongReportType, { nullable: true, description: 'Once it is mastered.' })
  report?: SongReportType;

  @Field(() => String, { nullable: true, description: 'Why it failed, as an error code.' })
  errorCode?: string;

  @Field(() => GraphQLJSONObject, { nullable: true, description: 'The values that go with the error code.' })
  errorDetails?: object;
}

@ObjectType('Album', { description: "An album's settings and songs." })
export class AlbumType {
  @Field(() => TagsType, { description: "The album's own tags, as they were given." })
  tags!: TagsType;

  @Field(() => ID, { nullable: true, description: "The cover that it is delivered with, which may be a song's own." })
  coverId!: string | null;

  @Field(() => Int, { nullable: true, description: 'The song whose tone the others take, if any.' })
  toneSongNumber!: number | null;

  @Field(() => Float, { description: 'How far tone and repairs go.' })
  strength!: number;

  @Field(() => Float, { description: "The album's loudness." })
  targetLufs!: number;

  @Field(() => Float, { description: 'The true-peak ceiling.' })
  ceilingDbtp!: number;

  @Field(() => [AlbumSongType], { description: 'In their order.' })
  songs!: AlbumSongType[];

  @Field(() => [ReleaseProblemType], { description: 'Why a distributor might refuse it, once it is done.' })
  problems!: ReleaseProblemType[];

  @Field(() => Int, { description: 'The credits that came back for songs that failed.' })
  refundedCredits!: number;
}

@ObjectType('AlbumPreviewSong', { description: 'What would be decided for a song.' })
class PreviewSongType {
  @Field(() => TagsType, { description: 'What it would be delivered with.' })
  tags!: TagsType;

  @Field(() => Float, { description: 'Its offset.' })
  offsetLu!: number;

  @Field(() => Boolean, { description: 'It joins the next song without a break.' })
  runsIntoNext!: boolean;

  @Field(() => Float, { description: 'The silence that it starts with, as trimmed.' })
  silentStartSeconds!: number;

  @Field(() => Float, { description: 'The silence that it ends with, as trimmed and without its gap.' })
  silentEndSeconds!: number;
}

@ObjectType('AlbumPreview', { description: 'What `startAlbum` would decide, charge and find.' })
export class AlbumPreviewType {
  @Field(() => Int, { description: 'In credits.' })
  cost!: number;

  @Field(() => ID, { nullable: true, description: 'The chosen cover, or else the first that a song has in its tags.' })
  coverId!: string | null;

  @Field(() => [PreviewSongType], { description: 'In their order.' })
  songs!: PreviewSongType[];

  @Field(() => [ReleaseProblemType], { description: 'Why a distributor might refuse it.' })
  problems!: ReleaseProblemType[];
}
