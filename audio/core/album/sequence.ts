// What is decided from the sound where the user has not chosen: which songs run into each other, and each one's offset.
import type { Survey } from '../release/survey.js';
import { clamp, sum } from '../statistics.js';
import { canJoin, SONG_CONTROLS, type SongSound } from './album.js';

/** How far under the most driving song of a set its calmest can land. */
const MOST_CALM_LU = 3;
/** Songs that differ by less are alike. */
const LEAST_CALM_GAP = 0.2;

const PREDICTOR_ORDER = 24;
/** −66 dBFS. */
const LEAST_EDGE_RMS = 0.0005;
/** In noise a cut looks like any other moment, and makes no click either. */
const MOST_ERROR_SHARE = 0.15;
const JOIN_FRAMES = 4;
const MOST_SURPRISE = 3;

const rms = (samples: number[]): number => Math.sqrt(sum(samples.map((sample) => sample * sample)) / samples.length);

/** Burg's method: the filter that leaves only what could not be foreseen from the samples before. */
function whitener(samples: number[]): number[] {
  let [forward, backward, filter] = [samples, samples, [1]];
  for (let order = 0; order < PREDICTOR_ORDER; order++) {
    const [later, earlier] = [forward.slice(1), backward.slice(0, -1)];
    const power = later.reduce((total, value, at) => total + value ** 2 + earlier[at] ** 2, 1e-30);
    const reflection = (-2 * later.reduce((total, value, at) => total + value * earlier[at], 0)) / power;
    forward = later.map((value, at) => value + reflection * earlier[at]);
    backward = earlier.map((value, at) => value + reflection * later[at]);
    filter = [...filter, 0].map((tap, at, taps) => tap + reflection * taps[taps.length - 1 - at]);
  }
  return filter;
}

/** Whether the first samples of `next` are foreseen from `known` about as well as its own are. */
function leadsInto(known: number[], next: number[]): boolean {
  const joined = [...known, ...next];
  const filter = whitener(known);
  const errorIn = (from: number, to: number): number =>
    rms(joined.slice(from, to).map((_, at) => sum(filter.map((tap, lag) => tap * joined[from + at - lag]))));
  const usual = errorIn(PREDICTOR_ORDER, known.length);
  return (
    usual < MOST_ERROR_SHARE * rms(known) && errorIn(known.length, known.length + JOIN_FRAMES) < MOST_SURPRISE * usual
  );
}

/** Whether one waveform carries on from the other, read forward and backward. */
export const isContinuous = (tail: number[], head: number[]): boolean =>
  Math.min(rms(tail), rms(head)) >= LEAST_EDGE_RMS &&
  leadsInto(tail, head) &&
  leadsInto(head.toReversed(), tail.toReversed());

/** A song that could not be read has no survey. */
type Surveyed = SongSound & { survey: Survey | null };

function runsInto(before: Surveyed, after: Surveyed | undefined): boolean {
  if (!before.survey || !after?.survey || !canJoin(before, after)) return false;
  if (before.runsIntoNext !== null) return before.runsIntoNext;
  if (before.endSeconds !== null || after.startSeconds > 0)
    return before.source === after.source && before.endSeconds === after.startSeconds;
  return (
    before.survey.sampleRateHz === after.survey.sampleRateHz && isContinuous(before.survey.tail, after.survey.head)
  );
}

export interface SongPlace {
  offsetLu: number;
  runsIntoNext: boolean;
}

/** Calmer songs land lower. Songs that run into each other keep the distance that they have, so that no join steps. */
export function placeSongs(songs: Surveyed[]): SongPlace[] {
  const joins = songs.map((song, at) => runsInto(song, songs[at + 1]));
  const leastCalmness = Math.min(...songs.map(({ survey }) => survey?.calmness ?? 1));
  const calmOffsetLu = ({ survey }: Surveyed): number => {
    const gap = (survey?.calmness ?? 0) - leastCalmness;
    return gap < LEAST_CALM_GAP ? 0 : -Math.round(2 * MOST_CALM_LU * gap) / 2;
  };
  const lufsOf = ({ survey }: Surveyed): number => survey?.integratedLufs ?? 0;
  return songs.map((song, at) => {
    const run = songs.slice(joins.slice(0, at).lastIndexOf(false) + 1, joins.indexOf(false, at) + 1);
    const loudest = run.reduce((a, b) => (lufsOf(b) > lufsOf(a) ? b : a));
    const offsetLu = (loudest.offsetLu ?? calmOffsetLu(loudest)) + Math.round(2 * (lufsOf(song) - lufsOf(loudest))) / 2;
    const { min, max } = SONG_CONTROLS.offsetLu;
    return { offsetLu: song.offsetLu ?? clamp(offsetLu, min, max) + 0, runsIntoNext: joins[at] };
  });
}
