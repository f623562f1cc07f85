import type { Browser, Page, Response } from '@playwright/test';
import { catalog } from '@turnstone/catalog';
import { call } from '@turnstone/client';
import { mostAppealing, seededRandom, type Game } from '@turnstone/engine';
import { setTimeout } from 'node:timers/promises';
import { marksOf } from './marks';

export const viewports = {
  desktop: { width: 1440, height: 900 },
  phone: { width: 390, height: 844 },
};

export interface TablePage {
  scriptBytes: number;
  /** Scripts that hold another game's texts or rules. */
  foreignScripts: number;
  steps: number;
  layoutShift: number;
  shifted: string[];
}

interface Shift extends PerformanceEntry {
  value: number;
  sources: { node: Element | Text | null }[];
}

/**
 * Opens a full table in a browser with an empty cache, and plays its game to the end from another
 * device. The page gets no input, since browsers don't count a layout shift that follows input.
 */
export async function measureTablePage(
  browser: Browser,
  url: string,
  game: Game,
  viewport: { width: number; height: number },
): Promise<TablePage> {
  const context = await browser.newContext({ viewport, baseURL: url, locale: 'de-DE' });
  const guest = await context.request.post('/api/guests', { data: { name: 'Ann' } });
  const site = { url, token: ((await guest.json()) as { token: string }).token };
  const bots = Array.from({ length: game.players.max - 1 }, () => 'bot:easy' as const);
  const { id } = await call(site, 'POST /api/tables', {
    body: { game: game.id, seats: ['me', ...bots] },
  });

  const page = await context.newPage();
  const scripts: Response[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') scripts.push(response);
  });
  await page.goto(`/t/${id}`);
  await page.locator('[data-legal]').first().waitFor();
  await page.evaluate(() => document.fonts.ready.then(() => undefined));
  const shifts = await watchShifts(page);

  const random = seededRandom(1);
  const params = { id };
  let table = await call(site, 'GET /api/tables/:id', { params });
  for (; !table.result; table = await call(site, 'GET /api/tables/:id', { params })) {
    if (table.decision && table.view) {
      const action = mostAppealing(game, game.imagine(table.view, random), 0, random);
      const body = { commandId: table.decision.id, decisionId: table.decision.id, action };
      await call(site, 'POST /api/tables/:id/moves', { params, body });
    }
    await setTimeout(100);
  }
  await page.locator('[data-over]').waitFor();

  const sizes = await Promise.all(scripts.map((script) => script.request().sizes()));
  const texts = await Promise.all(scripts.map((script) => script.text()));
  const foreign = catalog.filter((other) => other !== game).flatMap(({ id }) => marksOf(id));
  const seen = await shifts.jsonValue();
  await context.close();
  if (holding(marksOf(game.id), texts).length === 0) {
    throw new Error(`No script holds the rules of ${game.id}, so no other game could be found`);
  }
  return {
    scriptBytes: sizes.reduce((sum, { responseBodySize }) => sum + responseBodySize, 0),
    foreignScripts: holding(foreign, texts).length,
    steps: table.seq,
    layoutShift: seen.total,
    shifted: [...new Set(seen.sources)].slice(0, 12),
  };
}

const holding = (marks: string[], scripts: string[]) =>
  scripts.filter((script) => marks.some((mark) => script.includes(mark)));

function watchShifts(page: Page) {
  return page.evaluateHandle(() => {
    const seen = { total: 0, sources: [] as string[] };
    new PerformanceObserver((list) => {
      for (const { value, sources } of list.getEntries() as Shift[]) {
        seen.total += value;
        for (const { node } of sources) {
          const element = node instanceof Element ? node : node?.parentElement;
          seen.sources.push(`${element?.tagName ?? ''} ${element?.getAttribute('class') ?? ''}`);
        }
      }
    }).observe({ type: 'layout-shift' });
    return seen;
  });
}
