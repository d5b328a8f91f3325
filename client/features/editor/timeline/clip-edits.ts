import { MAX_TIMELINE_SECONDS, type Track } from '../../../../audio/core/mixer/arrangement';

const SHORTEST_CLIP_SECONDS = 0.01;

export const CLIP_FIELDS = [
  'startSeconds',
  'trimStartSeconds',
  'trimEndSeconds',
  'fadeInSeconds',
  'fadeOutSeconds',
] as const;
export type ClipField = (typeof CLIP_FIELDS)[number];

export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));

export const clipSeconds = (track: Track, audioSeconds: number): number =>
  Math.max(0, audioSeconds - track.trimStartSeconds - track.trimEndSeconds);

/** Sets one field as near to `seconds` as it can go. Trimming leaves what remains where it was in time. */
export function editClip(
  track: Track,
  audioSeconds: number,
  field: ClipField,
  seconds: number,
): Pick<Track, ClipField> {
  let { startSeconds, trimStartSeconds, trimEndSeconds, fadeInSeconds, fadeOutSeconds } = track;
  const length = clipSeconds(track, audioSeconds);
  const spare = Math.max(0, length - SHORTEST_CLIP_SECONDS);
  if (field === 'startSeconds') startSeconds = seconds;
  if (field === 'trimStartSeconds') {
    const shift = clamp(seconds - trimStartSeconds, -Math.min(trimStartSeconds, startSeconds), spare);
    trimStartSeconds += shift;
    startSeconds += shift;
  }
  if (field === 'trimEndSeconds') trimEndSeconds = clamp(seconds, 0, trimEndSeconds + spare);
  if (field === 'fadeInSeconds') fadeInSeconds = Math.min(seconds, length - fadeOutSeconds);
  if (field === 'fadeOutSeconds') fadeOutSeconds = Math.min(seconds, length - fadeInSeconds);

  const left = Math.max(0, audioSeconds - trimStartSeconds - trimEndSeconds);
  fadeInSeconds = clamp(fadeInSeconds, 0, left);
  fadeOutSeconds = clamp(fadeOutSeconds, 0, left - fadeInSeconds);
  startSeconds = clamp(startSeconds, 0, MAX_TIMELINE_SECONDS);
  return { startSeconds, trimStartSeconds, trimEndSeconds, fadeInSeconds, fadeOutSeconds };
}

/** What a field becomes when its handle is dragged by `shiftSeconds`. Edges land where `snap` puts them. */
export function dragClip(
  track: Track,
  audioSeconds: number,
  field: ClipField,
  shiftSeconds: number,
  snap: (seconds: number) => number,
): Pick<Track, ClipField> {
  const start = track.startSeconds;
  const end = start + clipSeconds(track, audioSeconds);
  const seconds = {
    startSeconds: snap(start + shiftSeconds),
    trimStartSeconds: track.trimStartSeconds + snap(start + shiftSeconds) - start,
    trimEndSeconds: track.trimEndSeconds + end - snap(end + shiftSeconds),
    fadeInSeconds: track.fadeInSeconds + shiftSeconds,
    fadeOutSeconds: track.fadeOutSeconds - shiftSeconds,
  };
  return editClip(track, audioSeconds, field, seconds[field]);
}
