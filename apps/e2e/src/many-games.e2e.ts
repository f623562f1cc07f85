import { catalog } from '@turnstone/catalog';
import { mostAppealing, seededRandom } from '@turnstone/engine';
import { api, expect, test } from './support/fixtures';
import { inspect } from './support/inspect';
import { layoutFaults } from './support/layout';
import {
  banner,
  button,
  link,
  playElsewhere,
  prompt,
  region,
  seat,
  tableIdOf,
  truth,
} from './support/table';

const byPost = (days) => ({ clock: { kind: 'correspondence', days } });
const cardOf = (page, id) => page.locator(`a[href="/t/${id}"]`);

/** Plays until a table of two waits for `player` alone. */
async function handTo(player, players, id) {
  const isTheirs = ({ toAct }) => String(toAct) === String(players.indexOf(player));
  for (let table = await truth(player, id); !isTheirs(table); table = await truth(player, id))
    await playElsewhere(players, id, table.seq + 1);
}

/** Plays a game of Underlings with some sense until somebody leads, and gives its summary. */
async function playUntilLed(players, id) {
  const [game, random] = [catalog.find(({ id }) => id === 'underlings'), seededRandom(1)];
  for (;;) {
    const { toAct, view } = await truth(players[0], id);
    const summary = game.summary(view);
    if (new Set(summary.scores).size > 1) return { ...summary, toAct };
    const [seat] = toAct;
    const { decision, view: own } = await truth(players[seat], id);
    const action = mostAppealing(game, game.imagine(own, random), seat, random);
    const move = { commandId: decision.id, decisionId: decision.id, action };
    await api(players[seat], `POST /api/tables/${id}/moves`, move);
  }
}

/** Inspects a page on a desktop, and then on small phones. */
async function inspectSizes(page, what) {
  const before = page.viewportSize();
  await inspect(page, what);
  for (const width of [360, 320]) {
    await page.setViewportSize({ width, height: 640 });
    const folder = process.env.SCREENSHOTS;
    const path = `${folder}/${what.replace(/\W+/g, '-')}-${width}.png`;
    if (folder) await page.screenshot({ path, fullPage: true });
    expect.soft(await page.evaluate(layoutFaults), `${what} at ${width} px`).toEqual([]);
  }
  await page.setViewportSize(before);
}

test('the header, the title and the badge count turns until they are played', async ({
  visitor,
}) => {
  const players = [await visitor('Ann'), await visitor('Bob')];
  const [ann, bob] = players;
  await ann.addInitScript(() => {
    navigator.setAppBadge = async (count) => void (window.badge = count);
  });
  const badge = () => ann.evaluate(() => window.badge);
  const soon = await seat(players, 'up-and-down', { name: 'Soon', ...byPost(1) });
  const slow = await seat(players, 'up-and-down', { name: 'Slow', ...byPost(7) });
  for (const id of [soon, slow]) await handTo(ann, players, id);

  await ann.goto('/leaderboards');
  await expect(ann).toHaveTitle('(2) Leaderboards · Turnstone');
  await button(ann, 'Inbox, 2 turns to play, 2 new').click();
  const owed = region(ann, 'Your turn').getByRole('link');
  await expect(owed).toContainText([/Soon.*23 h left/, /Slow.*6 d 23 h left/]);
  await inspectSizes(ann, 'the turns owed');
  await owed.first().click();

  await expect(prompt(ann)).toBeVisible();
  await expect(button(ann, 'Inbox, 2 turns to play')).toHaveText('2');
  await expect(ann).toHaveTitle(/^\(2\) ● Your turn · /);
  expect([tableIdOf(ann), await badge()]).toEqual([soon, 2]);

  await handTo(bob, players, soon);
  await expect(ann).toHaveTitle(/^\(1\) [^●]+$/);
  await handTo(bob, players, slow);
  await expect(button(ann, 'Inbox')).toHaveText('');
  await expect(ann).toHaveTitle(/^[^(●]+$/);
  await expect.poll(badge).toBe(0);
});

test('a named table’s card tells how six players stand', async ({ visitor }) => {
  const name = '<b>Friday</b> {league} of the lighthouse';
  const ann = await visitor('Annabelle Featherstonehaugh-Cholmondeley');
  const players = [ann];
  for (const other of ['W'.repeat(40), 'Bob', 'مريم', 'Maximiliane von Hohenzollern', 'Cy'])
    players.push(await visitor(other));
  await ann.goto('/');
  await button(region(ann, 'Underlings of Underwing'), 'New table').click();
  await ann.getByLabel('6', { exact: true }).check();
  await ann.getByLabel('3 days a turn').check();
  await ann.getByLabel('Table name').fill(name);
  await button(ann, 'Create table').click();
  await expect(ann.getByRole('heading', { level: 3, name })).toBeVisible();
  const id = tableIdOf(ann);
  for (const other of players.slice(1)) await api(other, `POST /api/tables/${id}/join`);
  const { stage, scores, toAct } = await playUntilLed(players, id);
  await seat(players.slice(0, 2), 'up-and-down');
  await api(ann, 'POST /api/tables', { game: 'underlings', seats: ['me', 'open'] });

  await ann.goto('/');

  const card = cardOf(ann, id);
  await expect(card).toContainText(name);
  await expect(card).toContainText(`Round ${stage.round} of ${stage.of}`);
  await expect(card).toContainText(/Moved .*2 d 23 h left/);
  await expect(card.getByRole('img', { name: /\d points?/ }).locator('b')).toHaveText(
    scores.map(String),
  );
  await expect(card.getByRole('img', { name: 'leading' })).toHaveCount(
    scores.filter((score) => score === Math.max(...scores)).length,
  );
  await expect(card.getByRole('img', { name: 'to move' })).toHaveCount(toAct.length);
  await inspectSizes(ann, 'cards');

  await ann.context().addCookies([{ name: 'locale', value: 'de', url: ann.url() }]);
  await ann.reload();
  await expect(card).toContainText(`Runde ${stage.round} von ${stage.of}`);
  await inspectSizes(ann, 'cards in German');
});

test('a card’s time runs down, and is marked once it is short', async ({ visitor }) => {
  const players = [await visitor('Ann'), await visitor('Bob')];
  const [ann] = players;
  await ann.goto('/');
  await expect(ann.getByText('Playing as Ann')).toBeVisible();
  const clock = { kind: 'live', bankSeconds: 10, incrementSeconds: 0 };
  const id = await seat(players, 'up-and-down', { clock });
  await handTo(ann, players, id);

  await expect(cardOf(ann, id)).toContainText('< 1 min left');
  await expect(cardOf(ann, id)).toContainText('Out of time', { timeout: 40_000 });
  await expect(cardOf(ann, id).getByRole('img', { name: 'time is running out' })).toBeVisible();
  await inspectSizes(ann, 'a card out of time');
});

test('the card of strangers’ game catches up with their moves', async ({ visitor }) => {
  const [players, onlooker] = [[await visitor('Ann'), await visitor('Bob')], await visitor()];
  const id = await seat(players, 'up-and-down');
  await onlooker.clock.install();
  await onlooker.goto('/');
  await expect(cardOf(onlooker, id)).toContainText('Cards left');
  await playElsewhere(players, id, 12);
  const { tables } = await api(players[0], 'GET /api/me/tables');

  await Promise.all([onlooker.waitForResponse('**/api/tables?*'), onlooker.clock.runFor(61_000)]);

  await expect(cardOf(onlooker, id).locator('b')).toHaveText(
    tables[0].progress.summary.scores.map(String),
  );
});

test('days away stop the clock, are remembered in the lobby, and can be cut short', async ({
  visitor,
}) => {
  const players = [await visitor('Ann'), await visitor('Bob')];
  const [ann] = players;
  const id = await seat(players, 'up-and-down', byPost(1));
  await handTo(ann, players, id);
  await ann.goto('/account');
  const section = region(ann, 'Days away');
  await expect(section).toContainText('30 of 30 days left');
  const before = await section.boundingBox();

  await section.getByLabel('Number of days').fill('5');
  await button(ann, 'Stop my clocks').click();
  await expect(section.getByRole('status')).toContainText('Away until');
  await expect(section).toContainText('25 of 30 days left');
  expect((await section.boundingBox()).height).toBe(before.height);
  await inspectSizes(ann, 'days away');

  await link(ann, 'Turnstone lobby').click();
  await expect(cardOf(ann, id)).toContainText('5 d 23 h left');
  await inspectSizes(ann, 'the lobby while away');
  await link(ann, 'Away until').click();
  await button(ann, 'Come back now').click();
  await expect(section).toContainText('29 of 30 days left');

  await section.getByLabel('Number of days').fill('30');
  await button(ann, 'Stop my clocks').click();
  await expect(banner(ann, 'You have only 29 days away left this year.')).toBeVisible();
});

test('a profile has places, scores, averages and head-to-head records', async ({ visitor }) => {
  const players = [await visitor('Ann'), await visitor('Bob')];
  const id = await seat(players, 'up-and-down', { name: 'The final' });
  await playElsewhere(players, id);
  const { result, seats } = await truth(players[0], id);
  const [won, lost] = result.standings[0].rank === 1 ? [0, 1] : [1, 0];
  const [winner, loser] = [players[won], players[lost]];
  const cards = result.standings[lost].score;
  const gap = cards - result.standings[won].score;
  const second = await seat(players, 'up-and-down');
  await playElsewhere(players, second, 12);
  await api(loser, `POST /api/tables/${second}/resign`);

  await loser.goto(`/players/${seats[lost].playerId}`);

  await expect(region(loser, 'Games').getByRole('link')).toContainText([
    `2nd of 2 · ${seats[won].name} wins by resignation`,
    new RegExp(`The final2nd of 2 · ${cards} cards? left, ${gap} behind`),
  ]);
  const career = region(loser, 'Up and Down');
  await expect(career).toContainText(`Average place: 2 of 2Average score: ${cards} card`);
  await inspectSizes(loser, 'a profile with places');

  await link(career, `${seats[won].name} Ahead 0 · Level 0 · Behind 2`).click();
  await expect(link(career, 'Against you Ahead 2 · Level 0 · Behind 0')).toBeVisible();
  await expect(link(loser, 'The final')).toContainText(new RegExp(`1st of 2 · .*, ${gap} ahead`));

  await loser
    .context()
    .addCookies([{ name: 'locale', value: 'fr', url: new URL(loser.url()).origin }]);
  await loser.reload();
  await expect(link(loser, 'The final')).toContainText(
    new RegExp(`1re place sur 2 · .*, ${gap} d’avance`),
  );

  await winner.goto('/');
  await expect(cardOf(winner, id).locator('b')).toHaveText(
    result.standings.map(({ score }) => String(score)),
  );
  await inspectSizes(winner, 'finished cards');
});
