import { createTransport, type Transporter } from 'nodemailer';
import type { App } from '../app.js';
import { type Context, systemContext } from '../context.js';
import { DAY_MS, later, MINUTE_MS } from '../time.js';
import { writeLetter } from './letters.js';
import { hasMail, type MailFacts, type MailKind, OUTBOX_TOPIC } from './outbox.js';
import { issueMailToken, TOKEN_HOURS, type TokenKind } from './tokens.js';

/** Each wait is twice the last. The first is longer than a try can take, so that no two senders have one mail. */
const FIRST_WAIT_MS = MINUTE_MS;
const MOST_DOUBLINGS = 6;
const GIVE_UP_AFTER_MS = 3 * DAY_MS;
const TIMEOUTS = { dnsTimeout: 10_000, connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 20_000 };

interface DueMail {
  id: string;
  userId: string;
  email: string;
  kind: MailKind;
  facts: MailFacts[MailKind];
}

/** Taking it sets its next try, so a sender that dies leaves nothing to undo. */
async function takeDueMail(ctx: Context): Promise<DueMail | undefined> {
  const [[mail]] = await ctx.db.query<[DueMail[]]>(
    `UPDATE outbox SET attempts = attempts + 1, send_at = $1::timestamptz + $2 * 2 ^ LEAST(attempts, $3) * interval '1 ms'
     FROM users WHERE users.id = user_id AND outbox.id = (
       SELECT id FROM outbox WHERE send_at <= $1 ORDER BY send_at LIMIT 1 FOR UPDATE SKIP LOCKED
     ) RETURNING outbox.id, user_id AS "userId", email, kind, facts`,
    [ctx.app.now(), FIRST_WAIT_MS, MOST_DOUBLINGS],
  );
  return mail;
}

async function send(ctx: Context, transport: Transporter, { id, userId, email, kind, facts }: DueMail): Promise<void> {
  const { ULLIM_PUBLIC_URL: publicUrl, ULLIM_MAIL_FROM: from } = ctx.app.settings;
  const { origin, hostname } = new URL(publicUrl!);
  const token = kind in TOKEN_HOURS ? await issueMailToken(ctx, userId, kind as TokenKind) : undefined;
  await transport.sendMail({
    ...writeLetter(kind, facts, origin, token),
    from: from ?? { name: '울림', address: `no-reply@${hostname}` },
    to: { name: '', address: email },
    // The same for each try, so that a mailbox shows one copy of a mail whose receipt was lost.
    messageId: `<${id}@${hostname}>`,
    headers: { 'Auto-Submitted': 'auto-generated' },
  });
}

/** A server that will not relay for us, as after a wrong login, refuses the recipient too, by 530, 554 or 5.7.x. */
const isNoSuchMailbox = (responseCode: number, message: string): boolean =>
  [501, 550, 551, 553].includes(responseCode) && !/\b5\.7\.\d|relay/i.test(message);

export async function sendDueMail(ctx: Context): Promise<void> {
  const { settings, log } = ctx.app;
  const tooOld = later(ctx.app.now(), -GIVE_UP_AFTER_MS);
  const [, dropped] = await ctx.db.query<[unknown, number]>('DELETE FROM outbox WHERE created_at < $1', [tooOld]);
  if (dropped) log.error({ dropped }, 'Mail could not be sent in three days, and was dropped');
  if (!hasMail(settings)) return;
  const transport = createTransport({ ...TIMEOUTS, url: settings.ULLIM_SMTP_URL });
  for (let mail; (mail = await takeDueMail(ctx));) {
    try {
      await send(ctx, transport, mail);
    } catch (error) {
      const { command, responseCode = 0, message } = error as Error & { command?: string; responseCode?: number };
      const isOfAddress = command === 'RCPT TO';
      log.warn({ kind: mail.kind, command, responseCode, ...(!isOfAddress && { message }) }, 'A mail was not sent');
      // The server is at fault, and the rest would fail alike.
      if (!isOfAddress) return;
      if (!isNoSuchMailbox(responseCode, message)) continue;
    }
    await ctx.db.query('DELETE FROM outbox WHERE id = $1', [mail.id]);
  }
}

/** Sends new mail at once, where the sweep would take up to half a minute. Returns the function that stops it. */
export function keepSendingMail(app: App): () => Promise<void> {
  if (!hasMail(app.settings)) return async () => {};
  let sending = Promise.resolve();
  let isWaiting = false;
  const stopListening = app.changes.listen([OUTBOX_TOPIC], () => {
    if (isWaiting) return;
    isWaiting = true;
    sending = sending
      .then(() => ((isWaiting = false), sendDueMail(systemContext(app))))
      .catch((err: unknown) => app.log.warn({ err }, 'The outbox could not be read'));
  });
  return () => (stopListening(), sending);
}
