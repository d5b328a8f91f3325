import { useReactiveVar } from '@apollo/client/react';
import { clipSeconds } from '../timeline/clip-edits';
import { useSession } from './session';

/** Where the last clip ends. A track that failed to load counts for nothing. */
export function useLengthSeconds(): number {
  const { store, shelf } = useSession();
  const { tracks } = useReactiveVar(store.document);
  const audios = useReactiveVar(shelf.audios);
  const ends = tracks.map((track) => {
    const { durationSeconds, error } = audios.get(track.audioId) ?? {};
    return durationSeconds && !error ? track.startSeconds + clipSeconds(track, durationSeconds) : 0;
  });
  return Math.max(0, ...ends);
}
