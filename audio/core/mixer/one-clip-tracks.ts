// A track as format 1 had it, and as the API's `tracks` still do: one file, with its place on the track itself.
import { type Clip, createClip, createTrack, type Track } from './arrangement.js';

type Placement = Omit<Clip, 'id' | 'gainDb'>;
export type OneClipTrack = Pick<Track, 'id' | 'name' | 'color' | 'volume' | 'pan' | 'mute' | 'solo' | 'fxChain'> &
  Placement;

export const firstClipOf = ({ clips }: Track): Clip | undefined =>
  clips.reduce<Clip | undefined>(
    (first, clip) => (first && first.startSeconds <= clip.startSeconds ? first : clip),
    undefined,
  );

/** Each track that has a clip, showing its first. */
export const toOneClipTracks = (tracks: Track[]): OneClipTrack[] =>
  tracks.flatMap((track) => {
    const clip = firstClipOf(track);
    return clip ? [{ ...clip, ...track }] : [];
  });

/** What it cannot express is kept from `before`. */
export function fromOneClipTrack(
  shown: OneClipTrack,
  before = createTrack({ id: shown.id }),
  clipId = shown.id,
): Track {
  const { audioId, startSeconds, trimStartSeconds, trimEndSeconds, fadeInSeconds, fadeOutSeconds, ...track } = shown;
  const placement = { audioId, startSeconds, trimStartSeconds, trimEndSeconds, fadeInSeconds, fadeOutSeconds };
  const first = firstClipOf(before);
  const clips = first
    ? before.clips.map((clip) => (clip === first ? { ...clip, ...placement } : clip))
    : [createClip({ id: clipId, ...placement })];
  return { ...before, ...track, clips };
}
