import { Badge } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { graphql } from '../../generated';
import type { TicketStatus, TicketSummaryFragment } from '../../generated/graphql';
import { useTexts } from '../../i18n/texts';
import { texts } from './texts';

graphql(`
  fragment TicketSummary on Ticket {
    id
    category
    subject
    status
    updatedAt
    isUnreadByUser
    isUnreadByAdmin
    user {
      id
      nickname
    }
  }
`);

/** An admin can also be a ticket's user. */
export type Side = 'own' | 'asAdmin';

export const STATUSES: TicketStatus[] = ['OPEN', 'ANSWERED', 'CLOSED'];

export const isUnread = (ticket: TicketSummaryFragment, side: Side): boolean =>
  side === 'own' ? ticket.isUnreadByUser : ticket.isUnreadByAdmin;

/** The open ticket is in the address, beside the list's page and filter. */
export function useOpenTicket(): [id: string | null, linkTo: (id: string | null) => string] {
  const [search] = useSearchParams();
  const linkTo = (id: string | null): string => {
    const kept = [...search].filter(([name]) => name !== 'ticket' && name !== 'messages');
    return `?${new URLSearchParams(id ? [...kept, ['ticket', id]] : kept)}`;
  };
  return [search.get('ticket'), linkTo];
}

export function StatusBadge({ status }: { status: TicketStatus }): ReactNode {
  const t = useTexts(texts);
  return <Badge colorPalette={{ OPEN: 'orange', ANSWERED: 'accent', CLOSED: 'gray' }[status]}>{t(status)}</Badge>;
}
