import { expect, test } from 'vitest';
import { openStudio } from '../../testing/studio.js';

const studio = await openStudio();

const file = (user, subject = '<b>질문</b>') =>
  user.call('mutation ($subject: String!) { createTicket(input: { subject: $subject, content: "내용" }) { id } }', {
    subject,
  });
const threadOf = (caller, id) =>
  caller.subscribe(
    `subscription { ticketThreadUpdated(id: "${id}") { ticket { status } messages { items { senderRole } } } }`,
  );

test('each side sees the other at once, with an unread mark until they look', async () => {
  const [user, admin] = [await studio.user(), await studio.user({ role: 'admin' })];
  const desk = admin.subscribe(
    'subscription { allTicketsUpdated(status: OPEN) { items { subject isUnreadByAdmin } } }',
  );
  const unread = user.subscribe('subscription { unreadTicketsUpdated { own } }');
  await desk.until();
  const { id } = await file(user);
  expect((await desk.until(({ items }) => items.length)).items).toEqual([
    { subject: '<b>질문</b>', isUnreadByAdmin: true },
  ]);

  const thread = threadOf(user, id);
  await admin.call(`mutation { answerTicket(id: "${id}", message: "답변") { id } }`);
  await thread.until(({ ticket }) => ticket.status === 'ANSWERED');
  await unread.until(({ own }) => own === 1);
  await user.call(`mutation { markTicketRead(id: "${id}") { id } }`);
  await expect.poll(() => unread.events.at(-1)).toEqual({ own: 0 });

  await admin.call(`mutation { setTicketStatus(id: "${id}", status: CLOSED) { id } }`);
  await user.call(`mutation { replyToTicket(id: "${id}", message: "하나 더") { id } }`);
  expect(await threadOf(admin, id).until()).toEqual({
    ticket: { status: 'OPEN' },
    messages: { items: [{ senderRole: 'user' }, { senderRole: 'admin' }] },
  });
});

test("another user can neither read, watch nor change a ticket, and an admin's watch ends with their role", async () => {
  const [user, other, admin, chief] = await Promise.all(
    ['user', 'user', 'admin', 'admin'].map((role) => studio.user({ role })),
  );
  const { id } = await file(user);
  for (const operation of [
    `{ ticketThread(id: "${id}") { ticket { id } } }`,
    `mutation { replyToTicket(id: "${id}", message: "x") { id } }`,
    `mutation { markTicketRead(id: "${id}") { id } }`,
  ]) {
    await expect(other.call(operation)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  }
  await expect(user.call(`mutation { markTicketRead(id: "${id}", asAdmin: true) { id } }`)).rejects.toMatchObject({
    code: 'FORBIDDEN',
  });
  expect((await threadOf(other, id).failure()).code).toBe('NOT_FOUND');
  expect(await other.call('{ myTickets { total } }')).toEqual({ total: 0 });

  const watches = [threadOf(admin, id), admin.subscribe('subscription { allTicketsUpdated { total } }')];
  await Promise.all(watches.map((watch) => watch.until()));
  await chief.call(`mutation { setUserRole(userId: "${admin.id}", role: "user") { id } }`);
  expect(await Promise.all(watches.map(async (watch) => (await watch.failure()).code))).toEqual([
    'NOT_FOUND',
    'FORBIDDEN',
  ]);
});
