import type { IncomingHttpHeaders } from 'node:http';

/** What a request or a socket signs in with. */
export interface Credentials {
  token?: string;
  cookie?: string;
}

export function credentialsIn({ authorization, cookie }: IncomingHttpHeaders): Credentials {
  return { token: authorization?.match(/^bearer\s(.*)$/is)?.[1]?.trim(), cookie };
}
