import { useQuery } from '@apollo/client/react';
import { useEffect } from 'react';
import { apollo } from '../../api/apollo';
import { CodedError, readError } from '../../api/read-error';
import { useLive } from '../../api/use-live';
import type { Source } from '../../audio/sources';
import { graphql } from '../../generated';
import type { CommentFactsFragment, ListeningQuery, SharedLinksQuery } from '../../generated/graphql';

graphql(`
  fragment CommentFacts on ListeningComment {
    id
    parentId
    authorName
    isByOwner
    isMine
    text
    songKey
    versionNumber
    startSeconds
    endSeconds
    isResolved
    createdAt
  }
`);

const LISTENING = graphql(`
  query Listening($token: String!, $pass: String) {
    listening(token: $token, pass: $pass) {
      title
      revision
      isOwner
      isOpen
      expiresAt
      coverUrl
      archiveUrl
      songs {
        key
        title
        versions {
          key
          number
          durationSeconds
          integratedLufs
          downloadUrl
          waveform
        }
      }
      comments {
        ...CommentFacts
      }
    }
  }
`);

const LISTENING_UPDATED = graphql(`
  subscription ListeningUpdated($token: String!, $pass: String) {
    listeningUpdated(token: $token, pass: $pass) {
      revision
      comments {
        ...CommentFacts
      }
    }
  }
`);

const SHARED_LINKS = graphql(`
  query SharedLinks($token: String!, $pass: String) {
    listening(token: $token, pass: $pass) {
      archiveUrl
      songs {
        versions {
          key
          truePeakDbtp
          playbackUrl
          compactUrl
          downloadUrl
        }
      }
    }
  }
`);

export type LinkKeys = { token: string; pass: string | null };
export type Listening = ListeningQuery['listening'];
export type SharedSong = Listening['songs'][number];
export type Comment = CommentFactsFragment;

/** Signed links expire, so they are asked for when they are needed. */
export const fetchSharedLinks = async (variables: LinkKeys): Promise<SharedLinksQuery['listening']> =>
  (await apollo.query({ query: SHARED_LINKS, variables, fetchPolicy: 'no-cache' })).data!.listening;

export async function fetchVersionLinks(
  keys: LinkKeys,
  key: string,
): Promise<SharedLinksQuery['listening']['songs'][number]['versions'][number]> {
  const version = (await fetchSharedLinks(keys)).songs
    .flatMap(({ versions }) => versions)
    .find((other) => other.key === key);
  if (!version) throw new CodedError('LINK_CLOSED');
  return version;
}

export const sharedSource = (keys: LinkKeys, key: string): Source => ({
  id: key,
  async fetchLinks() {
    const links = await fetchVersionLinks(keys, key);
    // The server decodes a file at the first request. Windows that waited for that would use up the connections.
    await fetch(links.compactUrl, { method: 'HEAD', cache: 'no-store' });
    return links;
  },
});

export const refusalIn = (error: unknown): 'LINK_CLOSED' | 'LINK_LOCKED' | undefined =>
  (['LINK_CLOSED', 'LINK_LOCKED'] as const).find((code) => error && readError(error).code === code);

/** The songs are fetched once for each revision. The comments, and the end of the link, are pushed. */
export function useListening(keys: LinkKeys): {
  listening?: Listening;
  error: unknown;
  refetch: () => Promise<unknown>;
} {
  const { data, previousData, error, refetch } = useQuery(LISTENING, { variables: keys, fetchPolicy: 'no-cache' });
  const live = useLive(LISTENING_UPDATED, keys);
  const pushed = live.data?.listeningUpdated;
  const known = (data ?? previousData)?.listening;
  const staleAt = known && pushed && pushed.revision > known.revision ? pushed.revision : null;
  useEffect(() => void (staleAt && refetch().catch(() => {})), [staleAt, refetch]);
  const refusal = [error, live.error].find(refusalIn);
  const listening = refusal || !known ? undefined : { ...known, comments: (pushed ?? known).comments };
  return { listening, error: refusal ?? error, refetch };
}
