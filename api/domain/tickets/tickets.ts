import { z } from 'zod';
import { recordAdminAction } from '../admin/record.js';
import { announce, DASHBOARD_TOPIC } from '../change-feed.js';
import { type Context, type RequestContext, requireAdmin, requireUser, transaction } from '../context.js';
import { notFound, parseInput, userName, userText } from '../errors.js';
import { queueMail } from '../mail/outbox.js';
import { findPage, type Page, type PageRequest } from '../paging.js';
import { countAttempt } from '../rate-limit.js';
import { HOUR_MS } from '../time.js';
import type { Role } from '../users/user.js';
import { Ticket, TicketCategory, TicketMessage, type TicketStatus } from './ticket.js';

export const MAX_TICKET_TEXT = 5000;
const WRITES_PER_HOUR = 120;

const NEW_TICKET = z.object({
  category: z.enum(TicketCategory),
  subject: userName(200),
  content: userText(MAX_TICKET_TEXT),
});
const REPLY = z.object({ message: userText(MAX_TICKET_TEXT) });

export const ALL_TICKETS_TOPIC = 'tickets';
export const userTicketsTopic = (userId: string): string => `tickets:${userId}`;
export const ticketTopic = (ticketId: string): string => `ticket:${ticketId.toLowerCase()}`;

const announceTicket = (ctx: Context, { id, userId }: Ticket): Promise<void> =>
  announce(ctx, ticketTopic(id), userTicketsTopic(userId), ALL_TICKETS_TOPIC, DASHBOARD_TOPIC);

/** For an account that is being deleted, so that pages which show its tickets drop them. */
export async function announceTicketsOf(tx: Context, userId: string): Promise<void> {
  for (const ticket of await tx.db.findBy(Ticket, { userId })) await announceTicket(tx, ticket);
}

/** An admin can also be a ticket's user, so each call says on which side of the desk it stands. */
async function getTicket(ctx: RequestContext, id: string, side: Role): Promise<Ticket> {
  const user = side === 'admin' ? requireAdmin(ctx) : requireUser(ctx);
  const ticket = await ctx.db.findOneBy(Ticket, side === 'admin' ? { id } : { id, userId: user.id });
  if (!ticket) throw notFound('ticket');
  return ticket;
}

async function updateTicket(ctx: RequestContext, ticket: Ticket, fields: Partial<Ticket>): Promise<Ticket> {
  await ctx.db.update(Ticket, ticket.id, fields);
  await announceTicket(ctx, ticket);
  return ctx.db.findOneByOrFail(Ticket, { id: ticket.id });
}

const countWrite = (ctx: RequestContext): Promise<void> =>
  countAttempt(ctx, { key: `tickets:${requireUser(ctx).id}`, max: WRITES_PER_HOUR, windowMs: HOUR_MS });

export async function createTicket(ctx: RequestContext, input: unknown): Promise<Ticket> {
  const now = ctx.app.now();
  const fields = { ...parseInput(NEW_TICKET, input), userId: requireUser(ctx).id, createdAt: now, updatedAt: now };
  await countWrite(ctx);
  const ticket = await getTicket(ctx, (await ctx.db.insert(Ticket, fields)).identifiers[0].id, 'user');
  await announceTicket(ctx, ticket);
  return ticket;
}

/** An admin's reply marks it answered, and the user's reopens it. */
export async function replyToTicket(ctx: RequestContext, id: string, text: string, side: Role): Promise<Ticket> {
  const ticket = await getTicket(ctx, id, side);
  const { message } = parseInput(REPLY, { message: text });
  const isAdmin = side === 'admin';
  if (!isAdmin) await countWrite(ctx);
  return transaction(ctx, async (tx) => {
    await tx.db.insert(TicketMessage, { ticketId: ticket.id, senderRole: side, message });
    if (isAdmin) await recordAdminAction(tx, 'TICKET_ANSWERED', ticket.subject, { ticketId: ticket.id });
    if (isAdmin)
      await queueMail(tx, { id: ticket.userId }, 'TICKET_ANSWERED', { ticketId: ticket.id, subject: ticket.subject });
    return updateTicket(tx, ticket, {
      status: isAdmin ? 'ANSWERED' : 'OPEN',
      isUnreadByUser: isAdmin,
      isUnreadByAdmin: !isAdmin,
      updatedAt: tx.app.now(),
    });
  });
}

export function setTicketStatus(ctx: RequestContext, id: string, status: TicketStatus): Promise<Ticket> {
  return transaction(ctx, async (tx) => {
    const ticket = await getTicket(tx, id, 'admin');
    if (ticket.status === status) return ticket;
    await recordAdminAction(tx, 'TICKET_STATUS_SET', ticket.subject, { ticketId: ticket.id, status });
    return updateTicket(tx, ticket, { status, isUnreadByUser: true, isUnreadByAdmin: false, updatedAt: tx.app.now() });
  });
}

export async function markTicketRead(ctx: RequestContext, id: string, side: Role): Promise<Ticket> {
  const ticket = await getTicket(ctx, id, side);
  const mark = side === 'admin' ? 'isUnreadByAdmin' : 'isUnreadByUser';
  return ticket[mark] ? updateTicket(ctx, ticket, { [mark]: false }) : ticket;
}

export interface TicketThread {
  ticket: Ticket;
  messages: Page<TicketMessage>;
}

export async function readThread(ctx: RequestContext, id: string, page: PageRequest): Promise<TicketThread> {
  const ticket = await getTicket(ctx, id, requireUser(ctx).role);
  const messages = await findPage(ctx, TicketMessage, page, { where: { ticketId: id }, order: { createdAt: 'DESC' } });
  return { ticket, messages };
}

const NEWEST_FIRST = { updatedAt: 'DESC', id: 'ASC' } as const;

export function listOwnTickets(ctx: RequestContext, page: PageRequest): Promise<Page<Ticket>> {
  return findPage(ctx, Ticket, page, { where: { userId: requireUser(ctx).id }, order: NEWEST_FIRST });
}

export function listAllTickets(
  ctx: RequestContext,
  page: PageRequest,
  status?: TicketStatus | null,
): Promise<Page<Ticket>> {
  requireAdmin(ctx);
  return findPage(ctx, Ticket, page, { where: status ? { status } : {}, order: NEWEST_FIRST });
}

export interface UnreadTickets {
  own: number;
  asAdmin: number;
}

export async function countUnreadTickets(ctx: RequestContext): Promise<UnreadTickets> {
  const { id: userId, role } = requireUser(ctx);
  return {
    own: await ctx.db.countBy(Ticket, { userId, isUnreadByUser: true }),
    asAdmin: role === 'admin' ? await ctx.db.countBy(Ticket, { isUnreadByAdmin: true }) : 0,
  };
}
