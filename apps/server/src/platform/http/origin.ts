import ipaddr from 'ipaddr.js';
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
  const address = proxyAddress(request, (_address, hop) => hop < settings.TRUSTED_PROXIES);
  if (!ipaddr.IPv6.isValid(address)) return address;
  const parsed = ipaddr.IPv6.parse(address);
  if (parsed.isIPv4MappedAddress()) return parsed.toIPv4Address().toString();
  // One household has a whole /64, and could send each request from another part of it.
  return `${ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`).toString()}/64`;
}

/** The site's address, for links that only this request's sender gets: they can forge it. */
export function originOf(request: IncomingMessage, settings: Settings): string {
  const { headers } = request;
  if (settings.PUBLIC_URL) return settings.PUBLIC_URL;
  // A page knows its scheme, even behind a proxy that the settings don't mention.
  if (headers.origin && hasOwnOrigin(request, settings)) return headers.origin;
  const forwarded = (name: string) =>
    settings.TRUSTED_PROXIES > 0 ? headers[name]?.toString().split(',')[0]?.trim() : undefined;
  const scheme = forwarded('x-forwarded-proto') === 'https' ? 'https' : 'http';
  const url = `${scheme}://${forwarded('x-forwarded-host') ?? headers.host ?? ''}`;
  return URL.canParse(url) ? new URL(url).origin : 'http://localhost';
}
