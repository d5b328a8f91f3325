// Changes to clips. They need each file's length, since a clip says only how much is trimmed from it.
import { type Clip, isBus, MAX_TIMELINE_SECONDS, newId, type Track } from '../../../../audio/core/mixer/arrangement';
import type { ProjectDocument } from '../../../../audio/core/mixer/project-document';
import { clamp } from '../../../../audio/core/statistics';
import { clipSeconds } from './clip-shape';
import { appendTrack, type Change, changeTrack, inOrder } from './tracks';

/** A cut that would leave less than this is not made. */
const SLIVER_SECONDS = 0.001;

export type SecondsOf = (audioId: string) => number;

export interface Stretch {
  fromSeconds: number;
  toSeconds: number;
}

export interface Range extends Stretch {
  trackIds: string[];
}

/** Clips from their earliest start, in rows from the topmost of their tracks. */
export interface Copied {
  rows: Clip[][];
  /** Of each row's track. */
  names: string[];
  lengthSeconds: number;
}

export const endOf = (clip: Clip, secondsOf: SecondsOf): number =>
  clip.startSeconds + clipSeconds(clip, secondsOf(clip.audioId));

export const clipsOf = ({ tracks }: ProjectDocument, ids: readonly string[]): Clip[] => {
  const wanted = new Set(ids);
  return tracks.flatMap(({ clips }) => clips.filter(({ id }) => wanted.has(id)));
};

/** Tracks whose clips come out the same stay the same objects. */
const mapClips =
  (replace: (clip: Clip, track: Track) => Clip | Clip[]): Change =>
  (document) => ({
    ...document,
    tracks: document.tracks.map((track) => {
      const clips = track.clips.flatMap((clip) => replace(clip, track));
      const isSame = clips.length === track.clips.length && clips.every((clip, index) => clip === track.clips[index]);
      return isSame ? track : { ...track, clips };
    }),
  });

export function changeClips(ids: readonly string[], fieldsOf: (clip: Clip) => Partial<Clip>): Change {
  const wanted = new Set(ids);
  return mapClips((clip) => (wanted.has(clip.id) ? { ...clip, ...fieldsOf(clip) } : clip));
}

export function removeClips(ids: readonly string[]): Change {
  const gone = new Set(ids);
  return mapClips((clip) => (gone.has(clip.id) ? [] : clip));
}

/** What lies of a clip within a stretch: the clip itself, a part of it, or nothing. A cut end has no fade. */
export function partOf(clip: Clip, { fromSeconds, toSeconds }: Stretch, secondsOf: SecondsOf): Clip[] {
  const endSeconds = endOf(clip, secondsOf);
  if (Math.min(endSeconds, toSeconds) - Math.max(clip.startSeconds, fromSeconds) < SLIVER_SECONDS) return [];
  const [cutStart, cutEnd] = [fromSeconds - clip.startSeconds, endSeconds - toSeconds];
  if (cutStart < SLIVER_SECONDS && cutEnd < SLIVER_SECONDS) return [clip];
  const start = { startSeconds: fromSeconds, trimStartSeconds: clip.trimStartSeconds + cutStart, fadeInSeconds: 0 };
  const end = { trimEndSeconds: clip.trimEndSeconds + cutEnd, fadeOutSeconds: 0 };
  return [{ ...clip, ...(cutStart >= SLIVER_SECONDS && start), ...(cutEnd >= SLIVER_SECONDS && end) }];
}

/** Moves clips so that their file would start at `zeroSeconds`. What would lie before the project is trimmed. */
export const placeClips = (ids: readonly string[], zeroSeconds: number, secondsOf: SecondsOf): Change =>
  changeClips(ids, (clip) => {
    const startSeconds = Math.min(MAX_TIMELINE_SECONDS, zeroSeconds + clip.trimStartSeconds);
    const [part] = partOf({ ...clip, startSeconds }, { fromSeconds: 0, toSeconds: Infinity }, secondsOf);
    return part ? { ...part, startSeconds: Math.max(0, part.startSeconds) } : {};
  });

/** The parts within each stretch. The first keeps the clip's id. A clip whose file is not known yet stays whole. */
function partsOf(clip: Clip, edges: [number, number][], secondsOf: SecondsOf): Clip[] {
  if (!secondsOf(clip.audioId)) return [clip];
  return edges
    .flatMap(([fromSeconds, toSeconds]) => partOf(clip, { fromSeconds, toSeconds }, secondsOf))
    .map((part, index) => (index ? { ...part, id: newId() } : part));
}

export const splitClips = (
  isChosen: (clip: Clip, track: Track) => boolean,
  seconds: number,
  secondsOf: SecondsOf,
): Change =>
  mapClips((clip, track) => {
    const parts = isChosen(clip, track)
      ? partsOf(
          clip,
          [
            [-Infinity, seconds],
            [seconds, Infinity],
          ],
          secondsOf,
        )
      : [];
    return parts.length > 1 ? parts : clip;
  });

export const clearRange = ({ trackIds, fromSeconds, toSeconds }: Range, secondsOf: SecondsOf): Change =>
  mapClips((clip, { id }) =>
    trackIds.includes(id)
      ? partsOf(
          clip,
          [
            [-Infinity, fromSeconds],
            [toSeconds, Infinity],
          ],
          secondsOf,
        )
      : clip,
  );

/** Puts a stretch of a take, or of a new recording, in the place of whatever the track has there. */
export function layOver(trackId: string, source: Clip, stretch: Stretch, secondsOf: SecondsOf, id = newId()): Change {
  const [part] = partOf(source, stretch, secondsOf);
  if (!part) return (document) => document;
  const range = { trackIds: [trackId], fromSeconds: part.startSeconds, toSeconds: endOf(part, secondsOf) };
  return (document) =>
    changeTrack(trackId, ({ clips }) => ({ clips: [...clips, { ...part, id }] }))(
      clearRange(range, secondsOf)(document),
    );
}

const audioTracksOf = ({ tracks }: ProjectDocument): Track[] => tracks.filter((track) => !isBus(track));

/** Together, as far as all of them can go in time and across tracks. Buses are passed over. */
export const moveClips =
  (ids: readonly string[], shiftSeconds: number, shiftRows = 0): Change =>
  (document) => {
    const wanted = new Set(ids);
    const tracks = audioTracksOf(document);
    const rows = tracks.map(({ clips }) => clips.filter(({ id }) => wanted.has(id)));
    const starts = rows.flat().map(({ startSeconds }) => startSeconds);
    const seconds = clamp(shiftSeconds, -Math.min(...starts), MAX_TIMELINE_SECONDS - Math.max(...starts));
    const moved = (clip: Clip): Partial<Clip> => ({
      startSeconds: clamp(clip.startSeconds + seconds, 0, MAX_TIMELINE_SECONDS),
    });
    const isUsed = (row: Clip[]): boolean => row.length > 0;
    const down = clamp(shiftRows, -rows.findIndex(isUsed), rows.length - 1 - rows.findLastIndex(isUsed));
    if (!starts.length || !down) return changeClips(ids, moved)(document);
    const shifted = rows.map((row) => row.map((clip) => ({ ...clip, ...moved(clip) })));
    return addRows(shifted, down)(removeClips(ids)(document));
  };

const addRows =
  (rows: Clip[][], firstRow: number): Change =>
  (document) => {
    const tracks = audioTracksOf(document);
    return rows.reduce((changed, row, index) => {
      const track = row.length > 0 && tracks[firstRow + index];
      return track ? changeTrack(track.id, ({ clips }) => ({ clips: [...clips, ...row] }))(changed) : changed;
    }, document);
  };

/** Of a range if there is one, and else of the clips. `topTrackId` and `fromSeconds` say where it was taken from. */
export function copyClips(
  document: ProjectDocument,
  { clipIds, range }: { clipIds: string[]; range: Range | null },
  secondsOf: SecondsOf,
): (Copied & { topTrackId: string; fromSeconds: number }) | undefined {
  const tracks = audioTracksOf(document);
  const rows = tracks.map(({ id, clips }) =>
    clips.flatMap((clip) => {
      if (range) return range.trackIds.includes(id) ? partOf(clip, range, secondsOf) : [];
      return clipIds.includes(clip.id) ? [clip] : [];
    }),
  );
  const top = rows.findIndex(({ length }) => length > 0);
  if (top < 0) return undefined;
  const fromSeconds = range?.fromSeconds ?? Math.min(...rows.flat().map(({ startSeconds }) => startSeconds));
  const toSeconds = range?.toSeconds ?? Math.max(...rows.flat().map((clip) => endOf(clip, secondsOf)));
  const fromZero = rows
    .slice(top, rows.findLastIndex(({ length }) => length > 0) + 1)
    .map((row) => row.map((clip) => ({ ...clip, startSeconds: clip.startSeconds - fromSeconds })));
  const names = tracks.slice(top, top + fromZero.length).map(({ name }) => name);
  return { rows: fromZero, names, lengthSeconds: toSeconds - fromSeconds, topTrackId: tracks[top].id, fromSeconds };
}

/** Rows past the last track get tracks of their own, since on one track they would cover each other. */
export function pasteClips(
  { rows, names }: Copied,
  trackId: string | null,
  atSeconds: number,
): { change: Change; clipIds: string[] } {
  const pasted = rows.map((row) =>
    row.map((clip) => ({
      ...clip,
      id: newId(),
      startSeconds: clamp(clip.startSeconds + atSeconds, 0, MAX_TIMELINE_SECONDS),
    })),
  );
  return {
    change(document) {
      const tracks = audioTracksOf(document);
      const firstRow = Math.max(
        0,
        tracks.findIndex(({ id }) => id === trackId),
      );
      const added = names.slice(tracks.length - firstRow).map((name) => appendTrack({ id: newId(), name }));
      return inOrder(...added, addRows(pasted, firstRow))(document);
    },
    clipIds: pasted.flat().map(({ id }) => id),
  };
}
