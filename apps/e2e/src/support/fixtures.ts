import { test as base, expect } from '@playwright/test';
import { Site } from './site';

export { expect };

export const sizes = {
  desktop: { width: 1440, height: 900 },
  tablet: { width: 820, height: 1180 },
  phone: { width: 390, height: 844 },
};

export const onPhone = { viewport: sizes.phone, hasTouch: true };

export const test = base.extend({
  site: [
    async ({}, provide) => {
      const site = await new Site().start();
      await provide(site);
      await site.dispose();
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  /** Opens a browser of someone's own, as a guest if `name` is given. A page's error fails the test. */
  visitor: async ({ browser, site }, provide) => {
    const contexts = [];
    const errors = [];
    await provide(async (name, options = {}) => {
      const context = await browser.newContext({
        baseURL: site.url,
        viewport: sizes.desktop,
        locale: 'en-GB',
        reducedMotion: 'reduce',
        ...options,
      });
      contexts.push(context);
      await context.addInitScript(fixSeeds);
      context.on('weberror', (error) => errors.push(error.error().stack));
      context.on('console', (message) => {
        const ours = /MISSING_MESSAGE|FORMATTING_ERROR|Content.Security.Policy/i;
        if (ours.test(message.text())) errors.push(message.text());
      });
      const page = await context.newPage();
      if (options.javaScriptEnabled !== false) waitAfterOpening(page);
      if (name) await api(page, 'POST /api/guests', { name });
      return page;
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});

/** Until its scripts have started and its socket has caught up, a page is the server's drawing. */
export const isLive = (page) =>
  expect(page.locator('[data-starting], [data-stale]')).toHaveCount(0);

/** A test that wants the page any sooner gives `waitUntil: 'commit'`. */
function waitAfterOpening(page) {
  for (const method of ['goto', 'reload']) {
    const open = page[method].bind(page);
    page[method] = async (...args) => {
      const response = await open(...args);
      if (args.at(-1)?.waitUntil !== 'commit') await isLive(page);
      return response;
    };
  }
}

/** Runs in each page, so that the seeds which it adds to a deal are the same in every run. */
function fixSeeds() {
  const SEED_LENGTH = 22;
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (bytes) =>
    bytes.length === SEED_LENGTH ? bytes.fill(7) : random(bytes);
}

/** Stops the timers of a page whose clock is installed, so that they wait for the test. */
export async function pauseTime(page) {
  // A busy machine may pass the moment before it is told.
  await expect(async () =>
    page.clock.pauseAt((await page.evaluate(() => Date.now())) + 300),
  ).toPass();
}

export const PASSWORD = 'correct horse';

/** Registers a page's visitor. Tests share a site, so each has names of its own. */
export async function register(page, name) {
  return (await api(page, 'POST /api/accounts', { name, password: PASSWORD })).user;
}

/** Calls the API with a page's cookies, to set a scene or to learn the truth. */
export async function api(page, route, data) {
  const [method, path] = route.split(' ');
  const response = await page.request.fetch(path, { method, data });
  expect(response.ok(), `${route}: ${await response.text()}`).toBe(true);
  return response.status() === 204 ? undefined : response.json();
}
