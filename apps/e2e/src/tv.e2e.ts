import { range } from '@turnstone/engine';
import { api, expect, pauseTime, register, test as base } from './support/fixtures';
import { scan } from './support/scan';
import { Site } from './support/site';
import { board, playElsewhere, region, seat, truth } from './support/table';

// The TV shows whatever is on at its site, so it needs one to itself.
const test = base.extend({
  site: [
    async ({}, provide) => {
      const own = await new Site().start();
      await provide(own);
      await own.dispose();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

const clock = { kind: 'live', bankSeconds: 900, incrementSeconds: 5 };

/** Lets time pass, a few seconds at once, until the TV shows `what`. */
async function tuneTo(tv, what) {
  await expect(async () => {
    if (!(await what.isVisible())) await tv.clock.fastForward(3000);
    await expect(what).toBeVisible({ timeout: 200 });
  }).toPass({ intervals: [0], timeout: 120_000 });
}

/** It waits for no frame, as none comes while time stands still. */
async function picture(page, title) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${title.replace(/\W+/g, '-')}.png` });
}

async function expectWholeOnScreen(tv, title) {
  await picture(tv, `TV: ${title}`);
  const overflow = await tv.locator('main > section').evaluate((section) => ({
    board: section.scrollHeight - section.clientHeight,
    page: document.documentElement.scrollHeight - innerHeight,
  }));
  expect.soft(overflow, title).toEqual({ board: 0, page: 0 });
}

/** At the first table where a card fits. Returns who played it. */
async function playOneCard(tables, people) {
  for (const { id, players } of tables) {
    const { toAct } = await truth(people[0], id);
    const mover = people.find((person) => person.id === players[toAct[0]]);
    const { decision } = await truth(mover, id);
    const action = decision.actions.find(({ type }) => type === 'play');
    if (!action) continue;
    const move = { commandId: decision.id, decisionId: decision.id, action };
    await api(mover, `POST /api/tables/${id}/moves`, move);
    return mover;
  }
  throw new Error('No card fits at any table');
}

test('the TV follows an evening by itself @first', async ({ site, visitor, playwright }) => {
  test.slow();
  const baseURL = site.url;
  const tv = await visitor(undefined, { viewport: { width: 1920, height: 1080 } });
  const host = await visitor();
  await register(host, 'Olga');
  const people = [];
  for (const number of range(41)) {
    const person = { request: await playwright.request.newContext({ baseURL }) };
    const name = number === 7 ? 'Maximiliane Wolkenstein' : `Player ${number + 1}`;
    people.push({ ...person, name, id: (await api(person, 'POST /api/guests', { name })).user.id });
  }
  await tv.clock.install();

  await test.step('with no event, it shows the address and follows public games', async () => {
    await tv.goto('/tv');
    await expect(tv.getByText('No game is on')).toBeVisible();
    await pauseTime(tv);
    await seat(people.slice(2, 4), 'up-and-down', { clock, visibility: 'private' });
    const players = people.slice(0, 2);
    const id = await seat(players, 'underlings', { clock, visibility: 'public' });
    await playElsewhere(players, id, 20);
    await tuneTo(tv, region(tv, 'Playing now').getByText('Player 2'));
    await expect(region(tv, 'Playing now').getByRole('listitem')).toHaveCount(1);
    await expectWholeOnScreen(tv, 'no event');
    await tuneTo(tv, board(tv));
    await picture(tv, 'TV: a game');
    await expect(board(tv)).toBeInViewport({ ratio: 1 });
  });

  const { id } = await api(host, 'POST /api/events', {
    name: 'Friday night',
    game: 'up-and-down',
    format: 'swiss',
    tableSize: 2,
    clock,
    breakMinutes: 10,
  });
  const path = `/api/events/${id}`;
  for (const person of people) await api(person, `POST ${path}/join`, {});

  await test.step('it turns to a new event, and shows how to join', async () => {
    await tuneTo(tv, region(tv, '41 players have joined'));
    await expect(tv.getByText(id, { exact: true })).toBeVisible();
    const link = await scan(tv.getByRole('img', { name: 'QR code of the link' }));
    expect(new URL(link).pathname).toBe(`/e/${id}`);
    await expectWholeOnScreen(tv, 'joining');
  });

  await test.step('a round brings its tables, a notice and its games', async () => {
    await api(host, `PUT ${path}`, { notice: 'Pizza is here <b>now</b>' });
    const { rounds } = await api(host, `POST ${path}/rounds`, {});
    await expect(region(tv, 'Tables of round 1')).toContainText('Bye: Player');
    await expect(tv.getByRole('note')).toHaveText('Pizza is here <b>now</b>');
    await expectWholeOnScreen(tv, 'pairings');
    await tuneTo(tv, tv.getByRole('heading', { name: 'Table 20' }));

    // The one game that has got going is the closest.
    const mover = await playOneCard(rounds[0].tables, people);
    await host.goto('/');
    const cards = region(host, 'Playing now').getByRole('link', { name: /^Friday night/ });
    await expect(cards.getByText('Event, round 1')).toHaveCount(20);
    await expect(cards.filter({ hasText: 'Close game' })).toContainText([mover.name]);
    await expect(cards.getByText('Close game')).toHaveCount(1);
    await cards.getByText('Close game').scrollIntoViewIfNeeded();
    await picture(host, 'Playing now');
    await host.goto('about:blank');
    await tuneTo(
      tv,
      tv.locator('[data-game-table]').getByText(mover.name, { exact: true }).first(),
    );
    await expect(tv.getByRole('complementary')).toContainText(`/e/${id}`);
    await expect(tv.locator('[data-legal]')).toHaveCount(0);
    await picture(tv, 'TV: a game of the event');
  });

  await test.step('it carries on after a restart, and pages through the standings', async () => {
    await site.kill();
    await tuneTo(tv, region(tv, 'Tables of round 1'));
    await site.start();
    await api(host, `POST ${path}/end-round`, {});
    await tuneTo(tv, region(tv, 'Results of round 1'));
    await expect(tv.getByText(/^Round 2: /)).toBeVisible();
    await expectWholeOnScreen(tv, 'results');
    for (const [page, rows] of [
      ['Page 1 of 2', 21],
      ['Page 2 of 2', 20],
    ]) {
      await tuneTo(tv, region(tv, 'Standings').getByText(page));
      await expect(tv.getByRole('rowheader')).toHaveCount(rows);
      await expectWholeOnScreen(tv, `standings ${page}`);
    }
    await api(host, `POST ${path}/finish`);
    await tuneTo(tv, region(tv, 'Final standings'));
  });

  await test.step('it says so if a code is wrong, and gets over a script that fails', async () => {
    await seat(people.slice(4, 6), 'up-and-down', { clock, visibility: 'public' });
    await tv.clock.resume();
    await tv.clock.setSystemTime(Date.now());
    await tv.goto('/tv?event=nope');
    await expect(tv.getByRole('note')).toHaveText('No event has the code “nope”.');
    await expect(tv.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
    await tv.route('**/_next/static/**', (route) => route.abort());
    const failed = tv.waitForEvent('requestfailed');
    await tv.clock.fastForward(12_000);
    await failed;
    await tv.unrouteAll();
    await tuneTo(tv, board(tv));
  });
  for (const { request } of people) await request.dispose();
});
