import { useQuery } from '@apollo/client/react';
import { graphql } from '../../generated';
import type { ProfileQuery } from '../../generated/graphql';
import { useFollowAccount } from '../account/use-follow-account';

const PROFILE = graphql(`
  query Profile {
    me {
      id
      nickname
      email
      plan
      planEndsAt
      referralCode
      isReferred
      mustConfirmEmail
      mailNotices
      createdAt
    }
  }
`);

export function useProfile(): { me?: ProfileQuery['me']; error?: unknown; refetch: () => Promise<unknown> } {
  const query = useQuery(PROFILE, { fetchPolicy: 'cache-and-network' });
  useFollowAccount(query);
  return { me: query.data?.me, error: query.error, refetch: query.refetch };
}
