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
