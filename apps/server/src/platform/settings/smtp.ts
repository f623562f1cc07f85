import { z } from 'zod';

export interface SmtpServer {
  host: string;
  port: number;
  tls: 'implicit' | 'starttls' | 'none';
  login?: { user: string; pass: string };
}

const LOOPBACK = ['localhost', '127.0.0.1', '::1'];

export const SmtpUrl = z
  .string()
  .transform(serverAt)
  .refine(
    (server) => server !== undefined,
    'expected an address such as smtps://user:password@mail.example.org, with punctuation in the ' +
      'user and the password percent-encoded, and no option but ?tls=on or ?tls=off after smtp://',
  );

function serverAt(text: string): SmtpServer | undefined {
  try {
    const { protocol, username, password, hostname, port, pathname, search, hash } = new URL(text);
    const host = hostname.toLowerCase().replace(/^\[|\]$/g, '');
    const tls = tlsOf(protocol + search, host);
    if (!tls || !host || hash || pathname.length > 1 || !username !== !password) return undefined;
    const login = { user: decodeURIComponent(username), pass: decodeURIComponent(password) };
    const usualPort = tls === 'implicit' ? 465 : 587;
    return { host, port: Number(port) || usualPort, tls, ...(username && { login }) };
  } catch {
    // The error would quote the password.
    return undefined;
  }
}

function tlsOf(schemeAndOption: string, host: string): SmtpServer['tls'] | undefined {
  switch (schemeAndOption) {
    case 'smtps:':
      return 'implicit';
    case 'smtp:':
      return LOOPBACK.includes(host) ? 'none' : 'starttls';
    case 'smtp:?tls=on':
      return 'starttls';
    case 'smtp:?tls=off':
      return 'none';
    default:
      return undefined;
  }
}

/** An address, or a name with an address in angle brackets. */
export const MailFrom = z
  .string()
  .transform((text) => {
    const [, name, address = text] = /^"?(.*?)"?\s*<(.*)>$/.exec(text) ?? [];
    return { name, address };
  })
  .refine(
    ({ address }) => z.regexes.html5Email.test(address),
    'expected a sender such as games@example.org, or Our club <games@example.org>',
  );
