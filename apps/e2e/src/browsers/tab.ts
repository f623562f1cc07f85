import { request } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { test as base, expect, PASSWORD } from '../support/fixtures';
import { layoutFaults } from '../support/layout';
import { openFirefox } from './firefox';
import { openWebKit } from './webkit';

const browsers = { webkit: openWebKit, firefox: openFirefox };

/** MiniBrowser's toolbar lets its window get little narrower than the first. */
const screens = {
  upright: { width: 480, height: 800 },
  sideways: { width: 844, height: 350 },
  laptop: { width: 1366, height: 768 },
};

export const test = base.extend({
  /** The project's browser, with Ann signed in. */
  tab: [
    async ({ site }, provide, { project }) => {
      const tab = new Tab(await browsers[project.name](), project.name, site);
      await tab.register('Ann');
      await provide(tab);
      await tab.browser.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

/** What the tests do in a browser, whichever driver is behind it. */
class Tab {
  constructor(
    readonly browser,
    readonly name,
    readonly site,
  ) {}

  async open(path, awaited) {
    await this.browser.goto(this.site.url + path);
    await this.waitFor(awaited);
  }

  async waitFor(selector) {
    const isThere = (selector) => document.querySelector(selector)?.getClientRects().length > 0;
    await expect.poll(() => this.browser.evaluate(isThere, selector), selector).toBe(true);
  }

  /** Signs up from within the page. `request` then calls the API as the same player. */
  async register(name) {
    const signUp = async (body) => {
      const headers = { 'content-type': 'application/json' };
      return (await fetch('/api/accounts', { method: 'POST', headers, body })).json();
    };
    await this.open('/', 'h1');
    const body = JSON.stringify({ name, password: PASSWORD });
    const { user, token } = await this.browser.evaluate(signUp, body);
    const extraHTTPHeaders = { authorization: `Bearer ${token}` };
    this.user = user;
    this.request = await request.newContext({ baseURL: this.site.url, extraHTTPHeaders });
  }

  /** Clicks with the mouse on one of the matches, if there are any. `choice` goes round them. */
  async click(selector, choice = 0) {
    const aim = (selector, choice) => {
      const matches = document.querySelectorAll(selector);
      const target = matches[choice % matches.length];
      if (!target) return null;
      target.scrollIntoView({ block: 'center', behavior: 'instant' });
      const { x, y, width, height } = target.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    };
    const point = await this.browser.evaluate(aim, selector, choice);
    if (point) await this.browser.click(point);
  }

  async show(screen) {
    await this.browser.resize(screens[screen]);
    const size = () => ({ width: innerWidth, height: innerHeight });
    await expect.poll(() => this.browser.evaluate(size)).toEqual(screens[screen]);
    await this.browser.evaluate(settle);
  }

  /** Checks the layout on each screen. With SCREENSHOTS naming a folder, it leaves pictures there. */
  async inspect(what, on = Object.keys(screens)) {
    for (const screen of on) {
      await this.show(screen);
      const title = `${this.name} ${what} ${screen}`;
      if (process.env.SCREENSHOTS) {
        const file = `${process.env.SCREENSHOTS}/${title.replace(/\W+/g, '-')}.png`;
        writeFileSync(file, await this.browser.screenshot());
      }
      // A board that measures its room follows a new screen size some frames later.
      const faults = () => this.browser.evaluate(layoutFaults);
      await expect.configure({ soft: true }).poll(faults, title).toEqual([]);
    }
  }
}

/** Runs in the page, until it has its fonts and all that moves has arrived. */
async function settle() {
  await document.fonts.ready;
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  for (const animation of document.getAnimations()) {
    if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
  }
  scrollTo(0, 0);
}
