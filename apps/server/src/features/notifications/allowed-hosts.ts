import type { ChatService } from '@turnstone/contracts';

/** Whether the site may send to `address`. `origins` may each stand for subdomains, with "*.". */
export function isAllowed(address: string, origins: string[]): boolean {
  const { protocol, host, username, password } = new URL(address);
  if (username || password) return false;
  return origins.some((origin) => {
    const [scheme, allowed = ''] = origin.split('//');
    return (
      protocol === scheme &&
      (allowed.startsWith('*.') ? host.endsWith(allowed.slice(1)) : host === allowed)
    );
  });
}

/** The chat service that an address belongs to, if known. It overrides the player's choice. */
export function serviceAt(address: string): ChatService | undefined {
  if (isAllowed(address, ['https://hooks.slack.com'])) return 'slack';
  const discord = ['https://discord.com', 'https://*.discord.com', 'https://discordapp.com'];
  return isAllowed(address, discord) ? 'discord' : undefined;
}
