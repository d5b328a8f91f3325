/** Each tag that is text, and the most characters that it takes. */
export const TAG_LENGTHS = {
  title: 200,
  artist: 200,
  album: 200,
  albumArtist: 200,
  genre: 100,
  composer: 200,
  lyricist: 200,
  arranger: 200,
  credits: 2000,
  copyright: 200,
  lyrics: 10_000,
  isrc: 40,
  uci: 100,
} as const;

export type TextTag = keyof typeof TAG_LENGTHS;
export type Tags = Partial<Record<TextTag, string> & Record<'trackNumber' | 'trackCount' | 'year', number>>;

/** ISO 3901: two letters of a country, three characters of a registrant, a year's two digits, and five more. */
export const isIsrc = (text: string): boolean => /^[A-Z]{2}[A-Z\d]{3}\d{7}$/.test(text);

/** An ISRC as it is printed, such as `ISRC kr-a01-26-00001`, becomes its twelve characters. Other text stays. */
export function cleanIsrc(typed: string): string {
  const bare = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}:]/gu, '');
  return [bare, bare.replace(/^ISRC/, '')].find(isIsrc) ?? typed.trim();
}

/** An instrumental is another recording, so it has neither the song's codes nor its words. */
export function instrumentalTags<Some extends Tags>(tags: Some): Some {
  const title = tags.title && `${tags.title} (Inst.)`;
  return { ...tags, title, isrc: undefined, uci: undefined, lyrics: undefined };
}
