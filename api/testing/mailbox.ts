import PostalMime from 'postal-mime';
import { buffer } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on loopback, which asks for a login. Push a status to `refusals` to refuse the next recipient. */
export async function openMailbox() {
  const mails = [];
  const refusals: number[] = [];
  const server = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onAuth: ({ username, password }, _session, done) =>
      password === 'p@ss' ? done(null, { user: username }) : done(new Error('Wrong password')),
    onRcptTo(_address, _session, done) {
      const responseCode = refusals.shift();
      done(responseCode && Object.assign(new Error('Refused'), { responseCode }));
    },
    async onData(stream, { envelope }, done) {
      mails.push({
        ...(await PostalMime.parse(await buffer(stream))),
        recipients: envelope.rcptTo.map(({ address }) => address),
      });
      done();
    },
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `smtp://studio:p%40ss@127.0.0.1:${server.server.address().port}`,
    refusals,
    /** Takes out what has come for that address. */
    take(address: string) {
      const found = mails.filter(({ recipients }) => recipients.join() === address);
      for (const mail of found) mails.splice(mails.indexOf(mail), 1);
      return found;
    },
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
