import { Field, Float, ID, InputType, Int } from 'type-graphql';
import { SubmitInput } from '../../api/graphql/jobs/job-inputs.js';
import { TagsInput } from '../../api/graphql/tags/tag-types.js';
import { MAX_ALBUM_SONGS, SONG_CONTROLS } from '../../audio/core/album/album.js';
import { DEFAULT_LOUDNESS_LUFS } from '../../audio/core/mastering/settings.js';

const range = ({ min, max }: { min: number; max: number }): string => `${min} to ${max}`;

@InputType('AlbumSongInput', { description: 'One song of an album.' })
class AlbumSongInput {
  @Field(() => ID, { description: 'An upload, or the `output` of an earlier job.' })
  audioId!: string;

  @Field(() => ID, { nullable: true, description: 'The same mix without vocals, to be mastered to match.' })
  instrumentalId?: string | null;

  @Field(() => TagsInput, {
    nullable: true,
    description:
      "What is left out comes from the album or the file. Its album, number and cover are always the album's.",
  })
  tags?: TagsInput | null;

  @Field(() => Float, {
    nullable: true,
    description: `Added to the album's loudness, ${range(SONG_CONTROLS.offsetLu)}. Null keeps a calm song quieter.`,
  })
  offsetLu?: number | null;

  @Field(() => Float, { nullable: true, description: 'Where in its file it starts.' })
  startSeconds?: number | null;

  @Field(() => Float, { nullable: true, description: 'Where in its file it ends.' })
  endSeconds?: number | null;

  @Field(() => Float, { nullable: true, description: `${range(SONG_CONTROLS.fadeSeconds)}.` })
  fadeInSeconds?: number | null;

  @Field(() => Float, { nullable: true, description: `${range(SONG_CONTROLS.fadeSeconds)}.` })
  fadeOutSeconds?: number | null;

  @Field(() => Float, { nullable: true, description: `Silence added at its end, ${range(SONG_CONTROLS.gapSeconds)}.` })
  gapSeconds?: number | null;

  @Field(() => Boolean, {
    nullable: true,
    description:
      'It joins the next song without a break, unless a gap or fade parts them. Null is found from the sound.',
  })
  runsIntoNext?: boolean | null;
}

@InputType('StartAlbumInput', { description: 'The songs in their order, and either a genre or a reference.' })
export class StartAlbumInput extends SubmitInput {
  @Field(() => [AlbumSongInput], { description: `At most ${MAX_ALBUM_SONGS}.` })
  songs!: AlbumSongInput[];

  @Field(() => TagsInput, {
    nullable: true,
    description: "The album's title, artist, year, genre, copyright and cover.",
  })
  tags?: TagsInput | null;

  @Field(() => String, { nullable: true, description: 'A mastering genre, such as `kpop`.' })
  genre?: string | null;

  @Field(() => ID, { nullable: true, description: 'A track for every song to sound like.' })
  referenceId?: string | null;

  @Field(() => Int, {
    nullable: true,
    description: "The song that the others are to sound like. Null is the set's own tone.",
  })
  toneSongNumber?: number | null;

  @Field(() => Float, { nullable: true, description: 'How far tone and repairs go, 0 to 1.' })
  strength?: number | null;

  @Field(() => Float, { nullable: true, description: `The album's loudness; ${DEFAULT_LOUDNESS_LUFS} unless given.` })
  targetLufs?: number | null;

  @Field(() => Float, { nullable: true, description: 'The true-peak ceiling.' })
  ceilingDbtp?: number | null;

  @Field(() => String, { nullable: true, description: 'The format of the songs; `wav-44-24` unless given.' })
  outputFormat?: string | null;

  @Field(() => ID, {
    nullable: true,
    description:
      'A completed album that this is the next version of. Its songs are free, and only changed ones are redone.',
  })
  revisesJobId?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description: "Finds the set's tone afresh, where a new version would keep it.",
  })
  isToneRenewed?: boolean | null;
}
