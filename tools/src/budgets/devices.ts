import type { Browser, BrowserContext, BrowserContextOptions } from '@playwright/test';
import type { Site } from '@turnstone/client';

export const devices = {
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1440, height: 900 } },
};

export interface Guest extends Site {
  /** Of their browser. */
  storageState: BrowserContextOptions['storageState'];
}

/** A browser with an empty cache. German has the longest texts. */
export function newContext(
  browser: Browser,
  { url, storageState }: Partial<Guest>,
  device: BrowserContextOptions,
): Promise<BrowserContext> {
  return browser.newContext({
    ...device,
    baseURL: url,
    locale: 'de-DE',
    storageState,
  });
}

export async function newGuest(browser: Browser, url: string, name: string): Promise<Guest> {
  const context = await browser.newContext({ baseURL: url });
  const reply = await context.request.post('/api/guests', { data: { name } });
  const { token } = (await reply.json()) as { token: string };
  const storageState = await context.storageState();
  await context.close();
  return { url, token, storageState };
}
