import type { Locator, Page } from '@playwright/test';
import { setTimeout } from 'node:timers/promises';
import { median } from '../statistics';
import { devices, newContext, type Guest } from './devices';
import type { Part, Row, Setting } from './figures';
import { StagedTable } from './staged-table';

const SLOWDOWN = 4;
const TAPS = 12;
/** Longer than a double tap, and than most motion. */
const REST_MS = 1100;
/** The marked pieces, of the dialog if one is open. */
const LEGAL = ':is([role=dialog], body:not(:has([role=dialog]))) [data-legal]:visible';

/** From a finger's leaving the screen to the first frame that shows what it did. */
export const taps: Part = {
  name: 'taps',
  heading: 'Page',
  async *measure(setting) {
    const { browser, server, games } = setting;
    let host: Guest | undefined;
    for (const game of games) {
      const table = await StagedTable.open(browser, server.url, game, 'public');
      ({ host } = table);
      yield await measure(setting, game.id, host, `/t/${table.id}`, async (page) => {
        await table.playToHost();
        return page.locator(LEGAL).first();
      });
    }
    if (!host) return;
    // It opens the dialog for a new table, and closes it.
    yield await measure(setting, 'home', host, '/', async (page) => {
      const close = page.getByRole('button', { name: 'Schließen' });
      return (await close.isVisible())
        ? close
        : page.getByRole('button', { name: 'Neuer Tisch' }).first();
    });
  },
};

async function measure(
  { browser }: Setting,
  subject: string,
  reader: Guest,
  path: string,
  next: (page: Page) => Promise<Locator>,
): Promise<Row> {
  const context = await newContext(browser, reader, devices.phone);
  const page = await context.newPage();
  await page.goto(path);
  await page.locator('body:not([data-starting])').waitFor();
  const session = await context.newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

  const times: number[] = [];
  while (times.length < TAPS) {
    await next(page);
    await setTimeout(REST_MS);
    const target = await next(page);
    await target.scrollIntoViewIfNeeded();
    const timing = await page.evaluateHandle(timeNextTap);
    await target.tap();
    times.push(await timing.evaluate(({ ms }) => ms));
  }
  await context.close();
  return {
    subject,
    figures: [
      { what: 'Median tap', value: median(times), budget: 100, unit: 'ms' },
      { what: 'Slowest tap', value: Math.max(...times), budget: 100, unit: 'ms' },
    ],
  };
}

/** Runs in a page. A tap that changes nothing is an error. */
function timeNextTap(): { ms: Promise<number> } {
  const ms = new Promise<number>((resolve, reject) => {
    const onClick = ({ timeStamp }: Event) => {
      const changes = new MutationObserver((records) => {
        const isClock = ({ target }: MutationRecord) =>
          target.parentElement?.closest('[role=timer]');
        if (records.every(isClock)) return;
        changes.disconnect();
        requestAnimationFrame(() => {
          const afterPaint = new MessageChannel();
          afterPaint.port1.onmessage = () => resolve(performance.now() - timeStamp);
          afterPaint.port2.postMessage(null);
        });
      });
      const all = { subtree: true, childList: true, attributes: true, characterData: true };
      changes.observe(document.body, all);
      self.setTimeout(() => reject(new Error('A tap had no effect')), 5000);
    };
    addEventListener('click', onClick, { capture: true, once: true });
  });
  return { ms };
}
