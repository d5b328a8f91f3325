import { useEffect, useState } from 'react';
import { apollo } from '../../api/apollo';
import { readError } from '../../api/read-error';
import { useViewer } from '../../api/viewer';
import { graphql } from '../../generated';

const KEPT_AUDIO = graphql(`
  query KeptAudio($id: ID!) {
    audio(id: $id) {
      id
    }
  }
`);

const isGone = (id: string): Promise<boolean> =>
  apollo.query({ query: KEPT_AUDIO, variables: { id } }).then(
    () => false,
    (error: unknown) => readError(error).code === 'NOT_FOUND',
  );

/** Those of a draft's uploads that have expired or were deleted. A login that has expired hides them until the next. */
export function useGoneAudio(audioIds: string[]): string[] {
  const userId = useViewer().user?.id;
  const [goneIds, setGoneIds] = useState<string[]>([]);
  const joinedIds = audioIds.join();
  useEffect(() => {
    if (!joinedIds) return;
    let isCurrent = true;
    const ids = joinedIds.split(',');
    void Promise.all(ids.map(isGone)).then((gone) => isCurrent && setGoneIds(ids.filter((_, at) => gone[at])));
    return () => void (isCurrent = false);
  }, [joinedIds, userId]);
  return goneIds;
}
