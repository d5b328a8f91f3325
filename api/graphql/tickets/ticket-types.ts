import { Field, InputType, Int, ObjectType } from 'type-graphql';
import type { Page } from '../../domain/paging.js';
import { Ticket, TicketCategory, TicketMessage } from '../../domain/tickets/ticket.js';
import { MAX_TICKET_TEXT } from '../../domain/tickets/tickets.js';
import { pageOf } from '../paging.js';

export const TicketPage = pageOf(Ticket);
const TicketMessagePage = pageOf(TicketMessage);

@InputType('TicketInput', { description: 'A new ticket.' })
export class TicketInput {
  @Field(() => TicketCategory, { defaultValue: 'PAYMENT', description: 'What it is about.' })
  category!: TicketCategory;

  @Field(() => String, { description: 'Up to 200 characters.' })
  subject!: string;

  @Field(() => String, { description: `Plain text, up to ${MAX_TICKET_TEXT} characters.` })
  content!: string;
}

@ObjectType('TicketThread', { description: 'A ticket with a page of its replies.' })
export class TicketThreadType {
  @Field(() => Ticket, { description: 'The ticket.' })
  ticket!: Ticket;

  @Field(() => TicketMessagePage, { description: 'Its replies, newest first.' })
  messages!: Page<TicketMessage>;
}

@ObjectType('UnreadTickets', { description: 'How many tickets have news for the caller.' })
export class UnreadTicketsType {
  @Field(() => Int, { description: 'Of their own.' })
  own!: number;

  @Field(() => Int, { description: "Of everyone's; 0 unless the caller is an admin." })
  asAdmin!: number;
}
