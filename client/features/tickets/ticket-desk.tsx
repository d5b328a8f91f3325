import { Box, Button, Grid, HStack, Link, Stack, Text } from '@chakra-ui/react';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import type { Live } from '../../api/use-live';
import { Panel } from '../../controls/page';
import { PagedList, type Paging } from '../../controls/paged-list';
import { NoRows } from '../../controls/rows';
import type { TicketSummaryFragment } from '../../generated/graphql';
import { formatDateTime } from '../../i18n/format';
import { useTexts } from '../../i18n/texts';
import { texts } from './texts';
import { Thread } from './thread';
import { isUnread, type Side, StatusBadge, useOpenTicket } from './ticket';
import { UnreadDot } from './unread';

interface TicketDeskProps {
  side: Side;
  live: Live<{ tickets: { total: number; items: TicketSummaryFragment[] } }>;
  paging: Paging;
  /** Beside the list's title. */
  actions: ReactNode;
  /** Stands where the conversation would, while none is open. */
  children: ReactNode;
}

/** The list beside the open ticket; a phone shows one at a time. */
export function TicketDesk({ side, live, paging, actions, children }: TicketDeskProps): ReactNode {
  const t = useTexts(texts);
  const [openId, linkTo] = useOpenTicket();
  return (
    <Grid templateColumns={{ base: 'minmax(0, 1fr)', lg: '26rem minmax(0, 1fr)' }} gap="4" alignItems="start">
      <Panel title={t('tickets')} actions={actions} hideBelow={openId ? 'lg' : undefined}>
        <PagedList query={live} list={live.data?.tickets} paging={paging} empty={<NoRows>{t('none')}</NoRows>}>
          {(tickets) => (
            <Stack as="ul" gap="1" mx="-3" maxHeight="600px" overflowY="auto">
              {tickets.map((ticket) => (
                <li key={ticket.id}>
                  <Link
                    asChild
                    display="block"
                    p="3"
                    color="fg"
                    borderRadius="l2"
                    outlineOffset="-2px"
                    _hover={{ textDecoration: 'none', bg: 'bg.muted' }}
                    css={{ '&[aria-current=true]': { bg: 'bg.muted' } }}
                  >
                    <RouterLink to={linkTo(ticket.id)} aria-current={ticket.id === openId}>
                      <HStack>
                        {isUnread(ticket, side) && <UnreadDot />}
                        <Text flex="1" fontWeight="semibold" truncate>
                          {ticket.subject}
                        </Text>
                        <StatusBadge status={ticket.status} />
                      </HStack>
                      <Text fontSize="sm" color="fg.muted" mt="0.5">
                        {side === 'asAdmin' && `${ticket.user.nickname} · `}
                        {t(ticket.category)} · {formatDateTime(ticket.updatedAt)}
                      </Text>
                    </RouterLink>
                  </Link>
                </li>
              ))}
            </Stack>
          )}
        </PagedList>
      </Panel>
      {openId ? (
        <Box>
          <Button asChild hideFrom="lg" size="sm" variant="ghost" colorPalette="gray" mb="2">
            <RouterLink to={linkTo(null)}>
              <ArrowLeft />
              {t('back')}
            </RouterLink>
          </Button>
          <Thread key={openId} id={openId} side={side} />
        </Box>
      ) : (
        children
      )}
    </Grid>
  );
}
