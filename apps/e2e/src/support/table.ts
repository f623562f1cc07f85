import { errors } from '@playwright/test';
import { pick, seededRandom } from '@turnstone/engine';
import { setTimeout } from 'node:timers/promises';
import { api, expect } from './fixtures';

export const board = (page) => page.getByRole('region', { name: 'Board', exact: true });
export const suggested = (page) => board(page).locator('[data-suggested]');
export const log = (page) => page.getByRole('region', { name: 'Game log' });
export const prompt = (page) => page.locator('[data-prompt]');
export const banner = (page, text) => page.getByRole('alert').filter({ hasText: text });
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const link = (page, name) => page.getByRole('link', { name });
export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const tableIdOf = (page) => new URL(page.url()).pathname.split('/')[2];
export const seqOf = async (page) =>
  Number(await page.locator('[data-seq]').getAttribute('data-seq'));
export const atStep = (page, seq) =>
  expect(page.locator('[data-seq]')).toHaveAttribute('data-seq', String(seq));

/** The table as the server has it, for this page's player. */
export const truth = (page, id = tableIdOf(page)) => api(page, `GET /api/tables/${id}`);

/** Seats `players` at a new table, in order, and opens it for each. */
export async function sitDown(players, game, options = {}) {
  const id = await seat(players, game, options);
  for (const page of players) {
    await page.goto(`/t/${id}`);
    await expect(prompt(page)).toBeVisible();
  }
  return id;
}

/** Two players of a table, the one who is to act first. */
export async function inTurnOrder(players) {
  const { toAct } = await truth(players[0]);
  return toAct[0] === 0 ? players : players.toReversed();
}

/** Plays a page's decision over HTTP, as if from another of that player's devices. */
export async function moveElsewhere(page, choose = (actions) => actions[0]) {
  const { id, decision } = await truth(page);
  const move = {
    commandId: decision.id,
    decisionId: decision.id,
    action: choose(decision.actions),
  };
  return (await api(page, `POST /api/tables/${id}/moves`, move)).seq;
}

/** Any action but one that gives the game up, which would end most games within a few moves. */
export const anyMove = ({ actions }, random) =>
  pick(
    actions.filter(({ type }) => type !== 'concede'),
    random,
  );

/** Plays seeded moves over HTTP, up to step `last` or to the end, with no page open. */
export async function playElsewhere(players, id, last = Infinity) {
  const random = seededRandom(1);
  for (
    let table = await truth(players[0], id);
    !table.result && table.seq < last;
    table = await truth(players[0], id)
  ) {
    const player = players[table.toAct[0]];
    const { decision } = player === players[0] ? table : await truth(player, id);
    const move = {
      commandId: decision.id,
      decisionId: decision.id,
      action: anyMove(decision, random),
    };
    await api(player, `POST /api/tables/${id}/moves`, move);
  }
}

/** Seats `players` at a new table, in order. */
export async function seat(players, game, options = {}) {
  const [host, ...others] = players;
  const seats = ['me', ...others.map(() => 'open')];
  const { id } = await api(host, 'POST /api/tables', { game, seats, ...options });
  for (const other of others) await api(other, `POST /api/tables/${id}/join`);
  return id;
}

/** What can be clicked now, in a dialog if one is open: marked pieces, or "I am ready". */
export const CHOICES =
  ':is([role=dialog], body:not(:has([role=dialog]))) :is([data-legal], [data-ready])';

/** Calm enough to act on: every page shows the same step, and none has a move on its way. */
async function glance(pages) {
  const seen = await Promise.all(
    pages.map((page) =>
      page.evaluate((choices) => {
        const { seq, over, sending } = document.querySelector('[data-seq]')?.dataset ?? {};
        // No tap here is the second half of another, so none need wait.
        document.querySelector('[data-shield]')?.setAttribute('hidden', '');
        const count = [...document.querySelectorAll(choices)].filter((choice) =>
          choice.checkVisibility(),
        ).length;
        return {
          seq: Number(seq ?? 0),
          over: over !== undefined,
          sending: sending !== undefined,
          count,
        };
      }, CHOICES),
    ),
  );
  const calm = seen.every(({ seq, sending }) => seq === seen[0].seq && !sending);
  return { ...seen[0], calm, counts: seen.map(({ count }) => count) };
}

/**
 * Has whoever is to act use one of their marked pieces at random, to the end of the game or until
 * `done`. `use` is how: a click, unless the test says otherwise.
 */
export async function play(pages, { done = () => false, use = click, seed = 1 } = {}) {
  const random = seededRandom(seed);
  for (let lastUse = Date.now(); Date.now() - lastUse < 60_000;) {
    const table = await glance(pages);
    if (table.calm && (table.over || (await done(table)))) return;
    const actor = table.calm ? table.counts.findIndex((count) => count > 0) : -1;
    if (actor < 0) {
      await setTimeout(20);
      continue;
    }
    const choices = pages[actor].locator(`${CHOICES}:visible`);
    const choice = choices.nth(random.below(table.counts[actor]));
    await use(choice, pages[actor]).catch(async (error) => {
      // A choice may have gone since the glance, as a pass does once its last card has been sent.
      if (!(error instanceof errors.TimeoutError) || (await choice.count()) > 0) throw error;
    });
    lastUse = Date.now();
  }
  throw new Error('Nobody has anything to click');
}

/** Plays until the table has gone `steps` further. */
export async function playSteps(pages, steps, options = {}) {
  const target = (await seqOf(pages[0])) + steps;
  await play(pages, { done: ({ seq }) => seq >= target, ...options });
}

const click = (choice) => choice.click();

/** What the end screen must be headed, by the server's result. */
export function headline({ result, seats, sides }) {
  if (result.kind === 'everybody-lost') return 'Everybody loses';
  const winning = sides.filter((side) => side.some((seat) => result.standings[seat].rank === 1));
  if (winning.length === sides.length) return 'It’s a draw';
  const names = seats.map(({ name }) => name ?? 'Easy bot');
  // Bots of one level are numbered.
  const numbered = (seat) => {
    const countIn = (among) => among.filter((name) => name === names[seat]).length;
    return names[seat] + (countIn(names) > 1 ? ` ${countIn(names.slice(0, seat + 1))}` : '');
  };
  const winners = winning.flat().sort((one, other) => one - other);
  const verb = winning.length > 1 ? 'share the win' : winners.length > 1 ? 'win' : 'wins';
  return `${new Intl.ListFormat('en').format(winners.map(numbered))} ${verb}`;
}
