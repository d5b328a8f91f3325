// An album as it is handed over: its songs' tags, their check, and its sheet.
import { withoutResultMarks } from '../file-names.js';
import type { OutputFormat } from '../formats.js';
import type { Loudness } from '../meters/analysis.js';
import {
  checkCover,
  checkFormat,
  checkSilences,
  checkSource,
  checkTags,
  type CoverFacts,
  type ReleaseProblem,
} from '../release/check.js';
import type { Silences, Survey } from '../release/survey.js';
import { isIsrc, type Tags } from '../release/tag-fields.js';

/** What the user typed for the album as a whole. */
export type AlbumTags = Pick<Tags, 'title' | 'artist' | 'year' | 'genre' | 'copyright'>;

/** The song's own tags, then the album's, then those of the song, and last its place. */
export function songTags(album: AlbumTags, song: Tags, own: Tags, at: number, count: number): Tags {
  const { title, ...shared } = album;
  const place = { album: title, albumArtist: album.artist, trackNumber: at + 1, trackCount: count };
  // A guest in the file's own artist tag, as in "A (feat. B)", is kept.
  const artist = song.artist ?? (album.artist && !own.artist?.includes(album.artist) ? album.artist : own.artist);
  return { ...own, ...shared, ...song, artist, ...place };
}

const TRACK_NUMBER = /^\d{2}[ ._-]+(?=\S)/;

/**
 * From file names without their extensions: less what a result's name gains, and a track number. A number in front is
 * the title's own, as in "24 Hours", unless it begins with 0 or another song has one too.
 */
export function titlesOf(names: string[]): string[] {
  const titles = names.map(withoutResultMarks);
  const areNumbered = titles.filter((title) => TRACK_NUMBER.test(title)).length > 1;
  return titles.map((title) => (areNumbered || title.startsWith('0') ? title.replace(TRACK_NUMBER, '') : title));
}

export const numberedName = ({ trackNumber, title }: Tags): string =>
  `${String(trackNumber).padStart(2, '0')} ${title ?? ''}`.trim();

export interface AlbumProblem extends ReleaseProblem {
  /** From 1; null where it is the album's. */
  songNumber: number | null;
}

interface CheckedSong {
  tags: Tags;
  survey: Survey | null;
  silences?: Silences;
}

export function checkAlbum(songs: CheckedSong[], cover: CoverFacts | null, format: OutputFormat): AlbumProblem[] {
  const allTags = songs.map(({ tags }) => tags);
  const ofSongs = songs.flatMap(({ tags, survey, silences }, at) =>
    [
      ...checkTags(tags, allTags.slice(0, at)),
      ...(survey ? checkSource(survey, format) : []),
      ...(silences ? checkSilences(silences) : []),
    ].map((problem) => ({ ...problem, songNumber: at + 1 })),
  );
  return [
    ...[...checkCover(cover), ...checkFormat(format)].map((problem) => ({ ...problem, songNumber: null })),
    ...ofSongs,
  ];
}

export interface SheetRow {
  fileName: string;
  tags: Tags;
  durationSeconds: number;
  loudness: Loudness;
}

function lengthOf(seconds: number): string {
  const whole = Math.round(seconds);
  // With hours, or a spreadsheet would read 3:45 as a quarter to four.
  return [whole / 3600, (whole / 60) % 60, whole % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');
}

const COLUMNS: Record<string, (row: SheetRow) => string | number | undefined> = {
  '번호 (No.)': ({ tags }) => tags.trackNumber,
  '제목 (Title)': ({ tags }) => tags.title,
  '아티스트 (Artist)': ({ tags }) => tags.artist,
  '앨범 (Album)': ({ tags }) => tags.album,
  '작곡 (Composer)': ({ tags }) => tags.composer,
  '작사 (Lyricist)': ({ tags }) => tags.lyricist,
  '편곡 (Arranger)': ({ tags }) => tags.arranger,
  '크레딧 (Credits)': ({ tags }) => tags.credits,
  ISRC: ({ tags: { isrc = '' } }) => (isIsrc(isrc) ? isrc : undefined),
  UCI: ({ tags }) => tags.uci,
  '길이 (Length)': ({ durationSeconds }) => lengthOf(durationSeconds),
  '음량 (LUFS)': ({ loudness }) => Number(loudness.integratedLufs.toFixed(1)),
  '음량 범위 (LU)': ({ loudness }) => Number(loudness.loudnessRangeLu.toFixed(1)),
  '트루 피크 (dBTP)': ({ loudness }) => Number(loudness.truePeakDbtp.toFixed(2)),
  '파일 (File)': ({ fileName }) => fileName,
};

/** A spreadsheet runs text that starts like a formula, unless an apostrophe stands before it. */
const cellOf = (value: string | number = ''): string =>
  typeof value === 'number' ? String(value) : `"${value.replace(/^(?=[=+\-@＝＋－＠])/, "'").replaceAll('"', '""')}"`;

/** CSV. Without its byte order mark, Excel would not read the Hangul. */
export function sheetOf(rows: SheetRow[]): string {
  const lines = [Object.keys(COLUMNS), ...rows.map((row) => Object.values(COLUMNS).map((valueOf) => valueOf(row)))];
  return `\ufeff${lines.map((cells) => `${cells.map((cell) => cellOf(cell)).join(',')}\r\n`).join('')}`;
}
