import { useEffect, useRef } from 'react';
import { useViewer } from '../../api/viewer';

/** Fetches a query again when the live balance or plan changes. A failure comes back as the query's `error`. */
export function useFollowAccount({ refetch }: { refetch: () => Promise<unknown> }): void {
  const { credits, user } = useViewer();
  const state = `${credits} ${user?.plan}`;
  const seen = useRef(state);
  useEffect(() => {
    if (seen.current !== state) refetch().catch(() => {});
    seen.current = state;
  }, [state, refetch]);
}
