// One clip's place, trims and fades.
import { MAX_TIMELINE_SECONDS, type Clip } from '../../../../audio/core/mixer/arrangement';
import { clamp } from '../../../../audio/core/statistics';

const SHORTEST_CLIP_SECONDS = 0.01;

export const CLIP_FIELDS = [
  'startSeconds',
  'trimStartSeconds',
  'trimEndSeconds',
  'fadeInSeconds',
  'fadeOutSeconds',
] as const;
export type ClipField = (typeof CLIP_FIELDS)[number];

export const clipSeconds = (clip: Clip, audioSeconds: number): number =>
  Math.max(0, audioSeconds - clip.trimStartSeconds - clip.trimEndSeconds);

/** Sets one field as near to `seconds` as it can go. Trimming leaves what remains where it was in time. */
export function editClip(clip: Clip, audioSeconds: number, field: ClipField, seconds: number): Pick<Clip, ClipField> {
  let { startSeconds, trimStartSeconds, trimEndSeconds, fadeInSeconds, fadeOutSeconds } = clip;
  const length = clipSeconds(clip, audioSeconds);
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
  clip: Clip,
  audioSeconds: number,
  field: ClipField,
  shiftSeconds: number,
  snap: (seconds: number) => number,
): Pick<Clip, ClipField> {
  const start = clip.startSeconds;
  const end = start + clipSeconds(clip, audioSeconds);
  const seconds = {
    startSeconds: snap(start + shiftSeconds),
    trimStartSeconds: clip.trimStartSeconds + snap(start + shiftSeconds) - start,
    trimEndSeconds: clip.trimEndSeconds + end - snap(end + shiftSeconds),
    fadeInSeconds: clip.fadeInSeconds + shiftSeconds,
    fadeOutSeconds: clip.fadeOutSeconds - shiftSeconds,
  };
  return editClip(clip, audioSeconds, field, seconds[field]);
}

/** Moves the audio inside the clip, which stays where it is, as far as there is audio to show. */
export function slipClip({ trimStartSeconds, trimEndSeconds }: Clip, shiftSeconds: number): Partial<Clip> {
  const shift = clamp(shiftSeconds, -trimEndSeconds, trimStartSeconds);
  return { trimStartSeconds: trimStartSeconds - shift, trimEndSeconds: trimEndSeconds + shift };
}
