import { TAG_LENGTHS } from '../../../audio/core/release/tag-fields';
import { graphql } from '../../generated';
import type { AllTagsFragment, TagsInput } from '../../generated/graphql';

graphql(`
  fragment AllTags on Tags {
    title
    artist
    album
    albumArtist
    trackNumber
    trackCount
    year
    genre
    composer
    lyricist
    arranger
    credits
    copyright
    lyrics
    isrc
    uci
  }
`);

export type Tag = Exclude<keyof AllTagsFragment, '__typename'>;
/** As typed. */
export type TagValues = Partial<Record<Tag, string>>;

export const NUMBER_TAGS: Tag[] = ['trackNumber', 'trackCount', 'year'];
const TAGS = [...Object.keys(TAG_LENGTHS), ...NUMBER_TAGS] as Tag[];

export const valuesOf = (tags: AllTagsFragment): TagValues =>
  Object.fromEntries(TAGS.flatMap((tag) => (tags[tag] == null ? [] : [[tag, String(tags[tag])]])));

export const tagsInputOf = (values: TagValues): TagsInput =>
  Object.fromEntries(
    TAGS.flatMap((tag) =>
      values[tag]?.trim() ? [[tag, NUMBER_TAGS.includes(tag) ? Number(values[tag]) : values[tag]]] : [],
    ),
  );
