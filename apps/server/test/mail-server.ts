import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';

export const SMTP_PASSWORD = 'hunter2/@#';

/** A real SMTP server on loopback, which asks for a login and keeps what it is sent. */
export class MailServer {
  /** Parsed, each with its envelope's `recipients` and the `links` in its text. */
  readonly mails = [];
  /** Replies to give instead of accepting, as in `{ recipient: '550 5.1.1 Unknown' }`. */
  refusals: { login?: string; sender?: string; recipient?: string; data?: string } = {};
  connections = 0;
  private readonly server;

  /** `options` are those of `smtp-server`. Its own certificate is one that nobody trusts. */
  constructor(options = {}) {
    this.server = new SMTPServer({
      logger: false,
      allowInsecureAuth: true,
      disableReverseLookup: true,
      onConnect: (_session, done) => {
        this.connections++;
        done();
      },
      onAuth: ({ username, password }, _session, done) =>
        done(this.refusal('login'), password === SMTP_PASSWORD ? { user: username } : {}),
      onMailFrom: (_address, _session, done) => done(this.refusal('sender')),
      onRcptTo: (_address, _session, done) => done(this.refusal('recipient')),
      onData: async (stream, { envelope }, done) => {
        const mail = await PostalMime.parse(await buffer(stream));
        const recipients = envelope.rcptTo.map(({ address }) => address);
        const links = mail.text.match(/^https?:\S+$/gm);
        if (!this.refusals.data) this.mails.push({ ...mail, recipients, links });
        done(this.refusal('data'));
      },
      ...options,
    });
    // A client that rejects the certificate breaks the connection.
    this.server.on('error', () => undefined);
  }

  get url() {
    const { port } = this.server.server.address();
    return `smtp://turnstone:${encodeURIComponent(SMTP_PASSWORD)}@127.0.0.1:${port}`;
  }

  /** The token in the last link of the latest mail. */
  get token() {
    return new URL(this.mails.at(-1).links.at(-1)).searchParams.get('token');
  }

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return this;
  }

  clear() {
    this.mails.length = this.connections = 0;
    this.refusals = {};
  }

  close() {
    return new Promise((resolve) => this.server.close(resolve));
  }

  private refusal(stage) {
    const reply = this.refusals[stage];
    if (!reply) return null;
    return Object.assign(new Error(reply.slice(4)), { responseCode: Number(reply.slice(0, 3)) });
  }
}
