import type { BrowserContextOptions, Response } from '@playwright/test';
import { catalog } from '@turnstone/catalog';
import { call } from '@turnstone/client';
import { mostAppealing, seededRandom, type Game } from '@turnstone/engine';
import { setTimeout } from 'node:timers/promises';
import { sum } from '../statistics';
import { devices, newContext, newGuest } from './devices';
import type { Figure, Part, Setting } from './figures';
import { marksOf } from './marks';
import { layoutShift, shiftsSoFar } from './shifts';

export const wholeGames: Part = {
  name: 'whole-games',
  heading: 'Whole game',
  async *measure(setting) {
    for (const game of setting.games) {
      for (const [name, device] of Object.entries(devices)) {
        yield { subject: `${game.id}, ${name}`, figures: await playThrough(setting, game, device) };
      }
    }
  },
};

/**
 * Opens a full table in a browser with an empty cache, and plays its game to the end from another
 * device. The page gets no input, since browsers don't count a layout shift that follows input.
 */
async function playThrough(
  { browser, server }: Setting,
  game: Game,
  device: BrowserContextOptions,
): Promise<Figure[]> {
  const site = await newGuest(browser, server.url, 'Ann');
  const context = await newContext(browser, site, device);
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
  await page.locator('body:not([data-starting]) [data-legal]').first().waitFor();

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
  const shifts = await page.evaluate(shiftsSoFar);
  await context.close();
  if (holding(marksOf(game.id), texts).length === 0) {
    throw new Error(`No script holds the rules of ${game.id}, so no other game could be found`);
  }
  const bytes = sum(sizes.map(({ responseBodySize }) => responseBodySize));
  return [
    { what: 'JavaScript', value: bytes / 1000, budget: 250, unit: 'KB' },
    { what: 'Scripts of other games', value: holding(foreign, texts).length, budget: 0 },
    layoutShift(shifts),
  ];
}

const holding = (marks: string[], scripts: string[]) =>
  scripts.filter((script) => marks.some((mark) => script.includes(mark)));
