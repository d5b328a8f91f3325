import { afterAll, expect, test, vi } from 'vitest';
import { noise } from '../../testing/audio.js';
import { openMailbox } from '../../testing/mailbox.js';
import { openShop } from '../../testing/shop.js';
import { completeJob } from '../jobs/lifecycle.js';
import { HOUR_MS, MINUTE_MS } from '../time.js';
import { keepSendingMail, sendDueMail } from './sender.js';

const PUBLIC_URL = 'https://studio.example.com';
const mailbox = await openMailbox();
afterAll(mailbox.close);
const { studio, toss, subscribe, passUntil } = await openShop({
  ULLIM_SMTP_URL: mailbox.url,
  ULLIM_PUBLIC_URL: PUBLIC_URL,
});

/** Two senders at once, as two workers are. */
async function mailFor({ email }) {
  await Promise.all([sendDueMail(studio.ctx), sendDueMail(studio.ctx)]);
  return mailbox.take(email);
}
const tokenIn = ({ text }, page) => text.match(`\n${PUBLIC_URL}/account/${page}#(\\S+)`)[1];
const subjectsFor = async (user) => (await mailFor(user)).map(({ subject }) => subject.match(/\((.*)\)/)[1]);

async function confirmedUser(options?) {
  const user = await studio.user(options);
  await user.call(`mutation { confirmEmail(token: "${tokenIn((await mailFor(user))[0], 'confirm')}") }`);
  return user;
}

const askReset = (email) => studio.visitor().call(`mutation { requestPasswordReset(email: "${email}") }`);
const reset = (token) =>
  studio.visitor().call(`mutation { resetPassword(token: "${token}", newPassword: "new password") { token } }`);
const INVALID = { code: 'MAIL_LINK_INVALID' };

test('a reset link works once, ends every login, and expires', async () => {
  const user = await confirmedUser();
  const newLink = async () => (
    await askReset(` ${user.email.toUpperCase()}`),
    tokenIn((await mailFor(user))[0], 'reset')
  );
  const [first, second] = [await newLink(), await newLink()];
  const outcomes = await Promise.allSettled([reset(first), reset(first)]);
  expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  await expect(reset(second)).rejects.toMatchObject(INVALID);
  await expect(user.credits()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  await studio
    .visitor()
    .call(`mutation { logIn(input: { email: "${user.email}", password: "new password" }) { token } }`);

  const late = await newLink();
  studio.travel(HOUR_MS);
  await expect(reset(late)).rejects.toMatchObject(INVALID);
});

test('a reset request is answered alike for an address that has no account, up to its limit and past it', async () => {
  const user = await confirmedUser();
  async function answersFor(email) {
    const answers = [];
    for (let sent = 0; sent < 6; sent++) answers.push(await askReset(email).catch(({ code }) => code));
    return answers;
  }
  const known = await answersFor(user.email);
  expect(known).toEqual([true, true, true, true, true, 'RATE_LIMITED']);
  expect(await answersFor('nobody@example.com')).toEqual(known);
  expect([(await mailFor(user)).length, (await mailFor({ email: 'nobody@example.com' })).length]).toEqual([5, 0]);
});

test('bonus credits wait for the address to be confirmed, by a link that resets no password', async () => {
  const friend = await confirmedUser();
  const { referralCode } = await friend.call('{ me { referralCode } }');
  const stop = keepSendingMail(studio.app);
  const user = await studio.user();
  const [mail] = await vi.waitUntil(() => mailbox.take(user.email).map((found) => [found])[0], 30_000);
  await stop();
  const redeem = () => user.call(`mutation { redeemReferral(code: "${referralCode}") { credits } }`);
  await expect(redeem()).rejects.toMatchObject({ code: 'EMAIL_UNCONFIRMED' });
  const { referralCode: ownCode } = await user.call('{ me { referralCode } }');
  await expect(friend.call(`mutation { redeemReferral(code: "${ownCode}") { id } }`)).rejects.toMatchObject({
    code: 'REFERRAL_UNCONFIRMED',
  });
  await expect(reset(tokenIn(mail, 'confirm'))).rejects.toMatchObject(INVALID);
  await studio.visitor().call(`mutation { confirmEmail(token: "${tokenIn(mail, 'confirm')}") }`);
  expect(await redeem()).toEqual({ credits: 7 });
});

test('mail that is put off is sent later, once, and mail to no such mailbox is dropped', async () => {
  const user = await confirmedUser();
  for (const status of [451, 554]) {
    mailbox.refusals.push(status);
    await askReset(user.email);
    expect(await mailFor(user)).toEqual([]);
    studio.travel(MINUTE_MS);
    expect(await mailFor(user)).toHaveLength(1);
  }

  mailbox.refusals.push(550);
  await askReset(user.email);
  expect(await mailFor(user)).toEqual([]);
  expect(await studio.sql('SELECT kind FROM outbox')).toEqual([]);
});

test('an answer and a comment are told as plain text, unless that is turned off', async () => {
  const [user, admin] = [await confirmedUser(), await confirmedUser({ role: 'admin' })];
  const { id } = await user.call(
    'mutation { createTicket(input: { subject: "<b>소리</b>\\r\\nBcc: x@example.com", content: "b" }) { id } }',
  );
  const answer = () => admin.call(`mutation { answerTicket(id: "${id}", message: "네") { id } }`);
  await answer();
  const [mail] = await mailFor(user);
  expect([mail.html, mail.bcc, mail.subject]).toEqual([undefined, undefined, expect.stringContaining('[울림] 문의에')]);
  expect(mail.text).toContain('<b>소리</b>');
  await user.call('mutation { setMailNotice(notice: TICKET_ANSWERED, isOn: false) { id } }');
  await answer();

  const audioId = await user.upload(noise({ seconds: 1 }));
  const job = await user.startMaster({ audioId });
  await completeJob(studio.ctx, job.id, { outputId: audioId, report: {} });
  const { token } = await user.call(`mutation { createListeningLink(input: { jobIds: ["${job.id}"] }) { token } }`);
  for (const author of [user, studio.visitor(), studio.visitor()])
    await author.call(`mutation { addListeningComment(token: "${token}", input: { name: "a", text: "b" }) { id } }`);
  expect(await subjectsFor(user)).toEqual(['Your link has a new comment']);
});

test('a payment has one receipt, and a declined renewal a notice', async () => {
  const user = await confirmedUser();
  const { id, periodEndsAt } = await subscribe(user);
  const receipts = await mailFor(user);
  expect(receipts.map(({ text }) => text.includes('₩5,500') && text.includes(id))).toEqual([true]);
  toss.faults.push([403, 'REJECT_CARD_PAYMENT']);
  await passUntil(periodEndsAt);
  expect(await subjectsFor(user)).toEqual(['Your renewal was declined']);
});
