import type { IncomingMessage } from 'node:http';
import proxyAddress from 'proxy-addr';
import type { Settings } from '../settings';

/** Whether a request comes from one of our own pages, or from a script, which names no origin. */
export function hasOwnOrigin({ headers }: IncomingMessage, settings: Settings): boolean {
  const { origin, host = '' } = headers;
  return (
    origin === undefined ||
    [settings.PUBLIC_URL, `http://${host}`, `https://${host}`].includes(origin)
  );
}

/** The sender's address. A proxy's word for it counts only as far as the operator said. */
export function addressOf(request: IncomingMessage, settings: Settings): string {
  return proxyAddress(request, (_address, hop) => hop < settings.TRUSTED_PROXIES);
}
