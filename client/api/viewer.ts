import { useQuery, useSubscription } from '@apollo/client/react';
import { graphql } from '../generated';
import type { ViewerStateFragment } from '../generated/graphql';
import { SHARED } from './apollo';

graphql(`
  fragment ViewerState on Viewer {
    credits
    user {
      id
      nickname
      email
      role
      plan
      profileImage
    }
  }
`);

const VIEWER = graphql(`
  query Viewer {
    viewer {
      ...ViewerState
    }
  }
`);

const VIEWER_UPDATED = graphql(`
  subscription ViewerUpdated {
    viewer: viewerUpdated {
      ...ViewerState
    }
  }
`);

export interface Viewer {
  isLoading: boolean;
  /** Null for a visitor. */
  user: (NonNullable<ViewerStateFragment['user']> & { isAdmin: boolean }) | null;
  credits: number | undefined;
}

export function useViewer(): Viewer {
  const viewer = useQuery(VIEWER, SHARED).data?.viewer;
  const user = viewer?.user ? { ...viewer.user, isAdmin: viewer.user.role === 'admin' } : null;
  return { isLoading: !viewer, user, credits: viewer?.credits };
}

/** The shell calls this once; every `useViewer` then follows the server. */
export function useLiveViewer(): void {
  useSubscription(VIEWER_UPDATED, {
    fetchPolicy: 'no-cache',
    context: { answersQuery: 'Viewer' },
    ignoreResults: true,
    onData: ({ client, data: { data } }) => data && client.writeQuery({ query: VIEWER, data: { viewer: data.viewer } }),
  });
}
