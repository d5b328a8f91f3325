import { useReactiveVar } from '@apollo/client/react';
import { endOf } from '../edits/clips';
import { useDocument, useSession } from './session';

/** Where the last clip ends. A file that failed to load counts for nothing. */
export function useLengthSeconds(): number {
  const { shelf } = useSession();
  const audios = useReactiveVar(shelf.audios);
  return useDocument(({ tracks }) =>
    tracks
      .flatMap(({ clips }) => clips)
      .filter(({ audioId }) => shelf.secondsOf(audioId) && !audios.get(audioId)?.error)
      .reduce((last, clip) => Math.max(last, endOf(clip, shelf.secondsOf)), 0),
  );
}
