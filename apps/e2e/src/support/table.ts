import { seededRandom } from '@turnstone/engine';
import { api, expect } from './fixtures';

export const gameNames = { underlings: 'Underlings of Underwing', 'up-and-down': 'Up and Down' };

export const board = (page) => page.getByRole('region', { name: 'Board', exact: true });
export const log = (page) => page.getByRole('region', { name: 'Game log' });
export const prompt = (page) => page.locator('[data-prompt]');
export const banner = (page, text) => page.getByRole('alert').filter({ hasText: text });
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const tableIdOf = (page) => new URL(page.url()).pathname.split('/')[2];
export const seqOf = async (page) =>
  Number(await page.locator('[data-seq]').getAttribute('data-seq'));
export const atStep = (page, seq) =>
  expect(page.locator('[data-seq]')).toHaveAttribute('data-seq', String(seq));

/** The table as the server has it, for this page's player. */
export const truth = (page, id = tableIdOf(page)) => api(page, `GET /api/tables/${id}`);

/** Seats `players` at a new table, in order, and opens it for each. */
export async function sitDown(players, game, options = {}) {
  const [host, ...others] = players;
  const seats = ['me', ...others.map(() => 'open')];
  const { id } = await api(host, 'POST /api/tables', { game, seats, ...options });
  for (const other of others) await api(other, `POST /api/tables/${id}/join`);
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

/** What can be clicked now: the marked pieces, or the "next player" button. */
export async function choicesOn(page) {
  const scope = (await page.getByRole('dialog').count()) ? page.getByRole('dialog') : page;
  return scope.locator('[data-legal]:visible, [data-ready]');
}

export const isOver = (page) => page.locator('[data-over]').isVisible();

/**
 * Has whoever is to act use one of their marked pieces at random, until `done`. `use` is how:
 * a click, unless the test says otherwise.
 */
export async function play(pages, { done = () => isOver(pages[0]), use = click, seed = 1 } = {}) {
  const random = seededRandom(seed);
  let lastUse = Date.now();
  while (!(await done())) {
    for (const page of pages) {
      const choices = await choicesOn(page);
      const count = await choices.count();
      if (count === 0) continue;
      await use(choices.nth(random.below(count)), page);
      lastUse = Date.now();
      break;
    }
    if (Date.now() - lastUse > 30_000) throw new Error('Nobody has anything to click');
  }
}

/** Plays until the table has gone `steps` further. */
export async function playSteps(pages, steps, options = {}) {
  const target = (await seqOf(pages[0])) + steps;
  const done = async () => (await seqOf(pages[0])) >= target || isOver(pages[0]);
  await play(pages, { done, ...options });
}

async function click(choice) {
  await choice.click();
}

/** What the end screen must be headed, by the server's result. */
export function headline({ result, seats }) {
  if (result.kind === 'everybody-lost') return 'Everybody loses';
  const winners = seats.filter((_, seat) => result.standings[seat].rank === 1);
  return winners.length === seats.length ? 'It’s a draw' : `${winners[0].name ?? 'Easy bot'} wins`;
}
