// The release check: what distributors refuse.
import type { OutputFormat } from '../formats.js';
import { tenth } from '../statistics.js';
import type { Silences, Survey } from './survey.js';
import { isIsrc, type Tags } from './tag-fields.js';

export const COVER_SIDE_PX = 3000;
export const MOST_COVER_MB = 30;
export const MOST_SILENCE_SECONDS = { start: 3, end: 8 };

/** What is wrong, and how to mend it. The client has each in Korean too. */
export const RELEASE_PROBLEMS = {
  TITLE_MISSING: 'It has no title. Type one.',
  ARTIST_MISSING: 'It has no artist. Type one.',
  ISRC_MALFORMED: 'Its ISRC is not written to the file. One has 12 characters, as in KR-A01-26-00001. Correct it.',
  ISRC_REPEATED: 'An earlier song has the same ISRC. Each recording needs its own.',
  COVER_MISSING: `There is no cover. Add a square RGB picture of ${COVER_SIDE_PX} px.`,
  COVER_NOT_SQUARE: 'The cover is not square. Crop it.',
  COVER_TOO_SMALL: `The cover is under ${COVER_SIDE_PX} px. Export it again from its original; do not enlarge it.`,
  COVER_NOT_RGB: 'The cover is CMYK or greyscale. Save it again as RGB.',
  LOSSY_FORMAT: 'It is delivered as MP3. Send a distributor WAV or FLAC.',
  LOSSY_SOURCE: 'Its source is a lossy file. Master a WAV or FLAC exported from the session.',
  ONCE_LOSSY: "Its source's treble ends as a lossy file's does. Export it again from the session.",
  UPSAMPLED_SOURCE: 'Its source was upsampled. Export it again, at the rate of the session.',
  UPSAMPLED_FORMAT: "Its format has a higher rate than its source. Choose a format at the source's rate.",
  CLIPPED: 'Its peaks are cut flat. Lower the master fader, and export it again.',
  SILENT_START: `It starts with over ${MOST_SILENCE_SECONDS.start} s of silence. Trim it.`,
  SILENT_END: `It ends with over ${MOST_SILENCE_SECONDS.end} s of silence. Trim it, or shorten its gap.`,
} as const;

export type ProblemCode = keyof typeof RELEASE_PROBLEMS;

export interface ReleaseProblem {
  code: ProblemCode;
  /** The figures that show it. */
  details: Record<string, string | number>;
}

export interface CoverFacts {
  widthPx: number;
  heightPx: number;
  colours: 'RGB' | 'CMYK' | 'GREY';
  mimeType: 'image/jpeg' | 'image/png';
}

/** Encoders cut at 20 kHz for their highest rates, but so do some converters. */
const LOSSY_CLIFF_UNDER_HZ = 19_800;
const CD_RATE_HZ = 44_100;
const HIGH_RATE_HZ = 88_200;
const UPSAMPLED_CLIFF_UNDER_HZ = 27_000;
/** 48 kHz from 44.1 is an ordinary conversion, which nobody sells as high resolution. */
const MOST_RATE_RATIO = 1.1;

const found = (problems: Partial<Record<ProblemCode, ReleaseProblem['details'] | false>>): ReleaseProblem[] =>
  Object.entries(problems).flatMap(([code, details]) => (details ? [{ code: code as ProblemCode, details }] : []));

export function checkCover(cover: CoverFacts | null): ReleaseProblem[] {
  if (!cover) return found({ COVER_MISSING: {} });
  const { widthPx, heightPx, colours } = cover;
  return found({
    COVER_NOT_SQUARE: widthPx !== heightPx && { widthPx, heightPx },
    COVER_TOO_SMALL: Math.min(widthPx, heightPx) < COVER_SIDE_PX && { widthPx, heightPx },
    COVER_NOT_RGB: colours !== 'RGB' && { colours },
  });
}

export const checkTags = ({ title, artist, isrc }: Tags, earlierSongs: Tags[] = []): ReleaseProblem[] =>
  found({
    TITLE_MISSING: !title && {},
    ARTIST_MISSING: !artist && {},
    ISRC_MALFORMED: isrc !== undefined && !isIsrc(isrc) && { isrc },
    ISRC_REPEATED: isrc !== undefined && isIsrc(isrc) && earlierSongs.some((song) => song.isrc === isrc) && { isrc },
  });

export const checkFormat = ({ codec }: Pick<OutputFormat, 'codec'>): ReleaseProblem[] =>
  found({ LOSSY_FORMAT: codec === 'mp3' && {} });

export function checkSource(source: Survey, format: Pick<OutputFormat, 'sampleRateHz'>): ReleaseProblem[] {
  const { isLossy, sampleRateHz, cliffHz } = source;
  const cliff = { kilohertz: tenth((cliffHz ?? 0) / 1000) };
  const endsUnder = (hz: number): boolean => cliffHz !== null && cliffHz < hz;
  const isRaised = format.sampleRateHz > MOST_RATE_RATIO * sampleRateHz || sampleRateHz < CD_RATE_HZ;
  return found({
    LOSSY_SOURCE: isLossy && {},
    ONCE_LOSSY: !isLossy && sampleRateHz >= CD_RATE_HZ && endsUnder(LOSSY_CLIFF_UNDER_HZ) && cliff,
    UPSAMPLED_SOURCE: sampleRateHz >= HIGH_RATE_HZ && endsUnder(UPSAMPLED_CLIFF_UNDER_HZ) && cliff,
    UPSAMPLED_FORMAT: isRaised && { sourceKhz: sampleRateHz / 1000, formatKhz: format.sampleRateHz / 1000 },
    CLIPPED: source.isClipped && {},
  });
}

export const checkSilences = ({ startSeconds, endSeconds }: Silences): ReleaseProblem[] =>
  found({
    SILENT_START: startSeconds > MOST_SILENCE_SECONDS.start && { seconds: tenth(startSeconds) },
    SILENT_END: endSeconds > MOST_SILENCE_SECONDS.end && { seconds: tenth(endSeconds) },
  });

/** For a result that no limiter has held, such as a project's render. */
export const checkPeak = (truePeakDbtp: number | null): ReleaseProblem[] =>
  found({ CLIPPED: (truePeakDbtp ?? -Infinity) > 0 && {} });
