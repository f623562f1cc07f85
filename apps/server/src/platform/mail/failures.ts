import type { NodemailerError } from 'nodemailer';

/** Why a mail was not sent. `status` is the server's reply, if it gave one. */
export type MailFailure =
  | { reason: 'no-such-mailbox' | 'refused' | 'deferred'; status: number }
  /** For the host to mend: the connection, TLS, the login or the sender's address. */
  | { reason: 'server-unusable'; status: number | null };

const LOGIN_REQUIRED = 530;

/**
 * The statuses of RFC 3463 that blame the recipient's address. A bare 550 proves nothing: servers
 * also refuse to relay with it.
 */
const NO_SUCH_MAILBOX = /^5\d\d[ -]5\.(1\.(1|2|3|6|10)|2\.1)\b/;

export function failureOf(error: NodemailerError): MailFailure {
  const { command, permanent, response = '', responseCode: status = null } = error;
  const concernsThisMail = command === 'RCPT TO' || command === 'DATA';
  if (!concernsThisMail || status === null || status === LOGIN_REQUIRED)
    return { reason: 'server-unusable', status };
  if (!permanent) return { reason: 'deferred', status };
  return { reason: NO_SUCH_MAILBOX.test(response) ? 'no-such-mailbox' : 'refused', status };
}

/** For the log. It leaves out the server's own words, which may quote an address or the login. */
export function describeFailure({ code, command, response, message }: NodemailerError): string {
  if (response === undefined) return message;
  const status = /^\d{3}([ -]\d\.\d+\.\d+)?/.exec(response)?.[0] ?? 'nonsense';
  return `the server answered ${command ?? 'us'} with ${status} (${code ?? 'no code'})`;
}
