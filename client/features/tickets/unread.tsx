import { makeVar } from '@apollo/client';
import { useReactiveVar, useSubscription } from '@apollo/client/react';
import { Box, type BoxProps } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useViewer } from '../../api/viewer';
import { graphql } from '../../generated';
import { defineTexts, useTexts } from '../../i18n/texts';

const UNREAD_TICKETS = graphql(`
  subscription UnreadTickets {
    unreadTicketsUpdated {
      own
      asAdmin
    }
  }
`);

// Apart from the feature's other texts, because the header loads these.
const texts = defineTexts('unread', { unread: ['읽지 않은 문의', 'Unread ticket'] });
const unreadTickets = makeVar({ own: 0, asAdmin: 0 });

/** The shell calls this once; every `UnreadMark` then follows the server. */
export function useLiveUnreadTickets(): void {
  useSubscription(UNREAD_TICKETS, {
    skip: !useViewer().user,
    fetchPolicy: 'no-cache',
    ignoreResults: true,
    onData: ({ data: { data } }) => data && unreadTickets(data.unreadTicketsUpdated),
  });
}

export function UnreadDot(style: BoxProps): ReactNode {
  const label = useTexts(texts)('unread');
  return (
    <Box as="span" role="img" aria-label={label} boxSize="2" flex="none" borderRadius="full" bg="red.500" {...style} />
  );
}

export type UnreadSide = 'own' | 'asAdmin' | 'either';

export function UnreadMark({ side, ...style }: { side: UnreadSide } & BoxProps): ReactNode {
  const { user } = useViewer();
  const unread = useReactiveVar(unreadTickets);
  const count = side === 'either' ? unread.own + unread.asAdmin : unread[side];
  return user && count > 0 && <UnreadDot {...style} />;
}
