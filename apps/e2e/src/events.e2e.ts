import { cellsIn, choose, confirm, createEvent, eventOf, planEvent } from './support/events';
import { api, expect, onPhone, register, test } from './support/fixtures';
import { inspect } from './support/inspect';
import { button, link, region } from './support/table';

const DAY_MS = 86_400_000;

/** Starts an event of Up and Down among guests who have no page open, seeded in this order. */
async function startEvent(visitor, organiser, format, names) {
  const wanted = { name: `Autumn ${format}`, game: 'up-and-down', format, tableSize: 2 };
  const { id } = await api(organiser, 'POST /api/events', wanted);
  const players = {};
  for (const name of names) {
    players[name] = await visitor(name);
    await api(players[name], `POST /api/events/${id}/join`, {});
  }
  await organiser.goto(`/e/${id}`);
  await button(organiser, 'Start round 1').click();
  await expect(organiser.getByText('still running')).toBeVisible();
  const tableOf = async (name) =>
    (await api(players[name], 'GET /api/me/events')).entries[0].tableId;
  const command = async (name, type) =>
    api(players[name], `POST /api/tables/${await tableOf(name)}/${type}`, {});
  return { id, command, tableOf };
}

test('a round robin has a cross-table, and a knockout a bracket', async ({ visitor }) => {
  const page = await visitor(undefined, onPhone);
  await register(page, 'Arbiter');

  const robin = await startEvent(visitor, page, 'round-robin', ['Ann', 'Bob', 'Cy', '<b>Di']);
  const [{ tables }] = (await eventOf(page, robin.id)).rounds;
  const { seats } = await api(page, `GET /api/tables/${tables[0].id}`);
  const [winner, loser] = seats.map(({ name }) => name);
  await robin.command(loser, 'resign');
  const cross = region(page, 'Cross-table');
  await expect(link(cross, /^1$/)).toHaveAttribute('href', `/t/${tables[0].id}/replay`);
  const rows = await cellsIn(cross);
  const place = rows.findIndex(([name]) => name.endsWith(loser)) + 1;
  expect([rows[0][0], rows[0][place], rows[place - 1][1]]).toEqual([`1 ${winner}`, '1', '0']);
  await expect(link(cross, 'Watch')).toHaveCount(2);
  await expect(cross).toContainText('<b>Di');
  await inspect(page, 'a round robin');

  await confirm(page, 'Players', 'Remove from the event', async (dialog) => {
    await button(dialog, winner).click();
    await button(dialog, 'Remove from the event').click();
    await expect(page.getByRole('dialog', { name: `Remove ${winner}?` })).toBeVisible();
  });
  await expect(page.getByRole('row', { name: `${winner} removed` })).toBeVisible();
  await confirm(page, 'Finish the event');
  await expect(region(page, 'Final standings')).toBeVisible();

  const cup = await startEvent(visitor, page, 'knockout', ['Ann', 'Bob', 'Cy', 'Di', 'Eve', 'Flo']);
  await cup.command('Cy', 'resign');
  // A draw goes to the better seed.
  for (const name of ['Di', 'Eve']) await cup.command(name, 'offer-end');
  await button(page, 'Start round 2').click();
  const bracket = region(page, 'Bracket');
  await expect(bracket.locator('[data-running]')).toHaveCount(2);
  await expect(bracket.locator('[data-fate=out] span')).toHaveText(['Eve', 'Cy']);
  await cup.command('Ann', 'resign');
  await expect(bracket.locator('[data-unplayed]').last()).toHaveText('DiTo be decided');
  await expect(link(bracket, 'Bob')).toHaveAttribute('href', `/t/${await cup.tableOf('Flo')}`);
  await inspect(page, 'a knockout');

  // Di's phone dies, and she goes on with a borrowed one.
  const borrowed = await visitor(undefined, onPhone);
  await borrowed.goto(`/e/${cup.id}`);
  await button(borrowed, 'I was playing on another phone').click();
  await borrowed.getByLabel('Your name').fill('Diana');
  await inspect(borrowed, 'asking for one’s place');
  await button(borrowed, 'Ask for my place').dblclick();
  await expect(borrowed.getByText('Tell the organiser')).toBeVisible();
  await confirm(page, 'Players', 'Move to another phone', async (dialog) => {
    await button(dialog, 'Di').click();
    await button(dialog, 'Move to another phone').click();
    await dialog.getByRole('button', { name: /^Diana/ }).click();
  });
  await expect(borrowed.getByText('You are in.')).toBeVisible();
  await expect(bracket.locator('[data-unplayed]').last()).toHaveText('DianaTo be decided');

  await confirm(page, 'Finish the event');

  await page.goto('/events');
  await expect(link(region(page, 'Past events'), 'Autumn')).toHaveCount(2);
  await inspect(page, 'the events');
});

/** The Wednesday before Paris next changes its clocks, and whether summer time then begins. */
function beforeTheClocksChange() {
  const paris = new Intl.DateTimeFormat('en', { timeZone: 'Europe/Paris', timeZoneName: 'short' });
  const isSummer = (time) => paris.format(time).endsWith('+2');
  let day = Date.now() + 2 * DAY_MS;
  while (new Date(day).getUTCDay() !== 3 || isSummer(day) === isSummer(day + 7 * DAY_MS)) {
    day += DAY_MS;
  }
  return { date: new Date(day).toISOString().slice(0, 10), begins: !isSummer(day) };
}

test('a league of pairs keeps its hour across summer time, in each reader’s zone', async ({
  visitor,
}) => {
  const inParis = await visitor(undefined, { timezoneId: 'Europe/Paris' });
  const inTokyo = await visitor('Yui', { ...onPhone, timezoneId: 'Asia/Tokyo' });
  const { date, begins } = beforeTheClocksChange();
  await register(inParis, 'Margaux');

  await planEvent(inParis, 'Spades League', 'Spades');
  await choose(inParis, 'League');
  await inParis.getByLabel('Start of round 1').fill(`${date}T20:00`);
  await choose(inParis.getByRole('group', { name: 'A round every' }), '7 days');
  await inParis.getByRole('button', { name: /^More/ }).click();
  await inParis.getByLabel('Number of rounds').fill('2');
  await inspect(inParis, 'a new league');
  const id = await createEvent(inParis);
  await button(inParis, 'Join as a player').click();

  await inTokyo.goto(`/e/${id}`);
  await button(inTokyo, 'Join').click();
  await confirm(inTokyo, 'Choose a partner', 'Margaux');
  await expect(inParis.getByText('Yui would like to play with you.')).toBeVisible();
  await confirm(inParis, 'Choose a partner', 'Yui asked for you');
  await expect(inTokyo.getByText('You play with Margaux.')).toBeVisible();

  const startsFor = async (page) =>
    (await cellsIn(region(page, 'Rounds to come'))).map(([, start]) =>
      start.replace(/^(\w+).*?(\d+:\d\d .*)$/, '$1 $2'),
    );
  const inOrder = (winter, summer) => (begins ? [winter, summer] : [summer, winter]);
  expect(await startsFor(inParis)).toEqual(inOrder('Wed 8:00 PM GMT+1', 'Wed 8:00 PM GMT+2'));
  expect(await startsFor(inTokyo)).toEqual(inOrder('Thu 4:00 AM GMT+9', 'Thu 3:00 AM GMT+9'));
  const calendar = await link(inTokyo, 'Add to my calendar').getAttribute('href');
  expect(await (await inTokyo.request.get(calendar)).text()).toContain('Spades League');
  await inspect(inTokyo, 'a league');

  await confirm(inParis, 'Call it off');
  await expect(inTokyo.getByRole('heading', { name: 'There is no such event' })).toBeVisible();
});
