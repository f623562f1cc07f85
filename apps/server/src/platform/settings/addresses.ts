import { networkInterfaces } from 'node:os';
import type { Settings } from './settings';

const listensEverywhere = ({ HOST }: Settings) => HOST === '0.0.0.0' || HOST === '::';

/** Where the site is reached from the machine that it runs on. */
export function localAddress(settings: Settings, port: number): string {
  const { HOST } = settings;
  if (listensEverywhere(settings) || HOST === '127.0.0.1') return `http://localhost:${port}`;
  return `http://${HOST.includes(':') ? `[${HOST}]` : HOST}:${port}`;
}

/** Where other devices reach it, likeliest first. None if it listens on loopback alone. */
export function sharedAddresses(settings: Settings, port: number): string[] {
  if (settings.PUBLIC_URL) return [settings.PUBLIC_URL];
  if (!listensEverywhere(settings)) return [];
  // Home and club routers hand out 192.168.x.x. Containers and VPNs have the other ranges.
  const isHomely = (address: string) => Number(address.startsWith('192.168.'));
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .sort((one, other) => isHomely(other) - isHomely(one))
    .map((address) => `http://${address}:${port}`);
}
