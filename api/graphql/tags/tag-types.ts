import { GraphQLJSONObject } from 'graphql-scalars';
import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { RELEASE_PROBLEMS, type ProblemCode } from '../../../audio/core/release/check.js';
import { TAG_LENGTHS, type TextTag } from '../../../audio/core/release/tag-fields.js';
import { enumOf } from '../../domain/enum-of.js';

const MEANINGS: Record<TextTag, string> = {
  title: 'Its title',
  artist: 'Who performs it',
  album: 'The album that it is on',
  albumArtist: 'Whose album that is',
  genre: 'Its genre, in any words',
  composer: 'Who wrote the music',
  lyricist: 'Who wrote the words',
  arranger: 'Who arranged it',
  credits: 'Any other credits, a line each',
  copyright: 'Its copyright line',
  lyrics: 'Its words',
  isrc: 'Its ISRC, with or without hyphens. A malformed one is kept and reported, but not written to the file',
  uci: 'Its UCI, the Korean content identifier',
};

@ObjectType('TagFields', { description: 'What a file says of itself.' })
@InputType('TagFieldsInput', { description: 'What a file is to say of itself.' })
class TagFields {
  @Field(() => Int, { nullable: true, description: 'Its place on the album, from 1.' })
  trackNumber?: number | null;

  @Field(() => Int, { nullable: true, description: 'How many songs the album has.' })
  trackCount?: number | null;

  @Field(() => Int, { nullable: true, description: 'The year of its release.' })
  year?: number | null;
}

for (const [tag, meaning] of Object.entries(MEANINGS)) {
  const description = `${meaning}. At most ${TAG_LENGTHS[tag as TextTag]} characters.`;
  Field(() => String, { nullable: true, description })(TagFields.prototype, tag);
}

@ObjectType('Tags', { description: "A file's tags." })
export class TagsType extends TagFields {
  coverId?: string;
}

@InputType('TagsInput', { description: 'All of the tags: one that is left out is removed.' })
export class TagsInput extends TagFields {
  @Field(() => ID, { nullable: true, description: 'From `uploadCoverPicture`, or from the tags of a file.' })
  coverId?: string | null;
}

const ProblemCodeEnum = enumOf('ReleaseProblemCode', 'Something that distributors refuse.', RELEASE_PROBLEMS);

@ObjectType('ReleaseProblem', { description: 'A finding of the release check.' })
export class ReleaseProblemType {
  @Field(() => ProblemCodeEnum, { description: 'What is wrong. Its description says how to mend it.' })
  code!: ProblemCode;

  @Field(() => GraphQLJSONObject, { description: 'The figures that show it.' })
  details!: object;

  @Field(() => Int, { nullable: true, description: "In an album, the song's number; null where it is the album's." })
  songNumber?: number | null;
}

@ObjectType('CoverPicture', { description: 'A cover picture.' })
export class CoverType {
  @Field(() => ID, { description: 'The id that tags take.' })
  id!: string;

  @Field(() => Int, { description: 'Its width.' })
  widthPx!: number;

  @Field(() => Int, { description: 'Its height.' })
  heightPx!: number;

  @Field(() => String, { description: 'A signed link to a small JPEG of it.' })
  thumbnailUrl!: string;

  @Field(() => [ReleaseProblemType], { description: 'Why a distributor would refuse it.' })
  problems!: ReleaseProblemType[];
}
