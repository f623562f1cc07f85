import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import { cellsIn, choose, confirm, createEvent, eventOf, planEvent } from './support/events';
import { api, expect as usualExpect, onPhone, register, test } from './support/fixtures';
import { inspect } from './support/inspect';
import { scan } from './support/scan';
import { picture } from './support/screens';
import {
  atStep,
  banner,
  button,
  link,
  log,
  playElsewhere,
  playSteps,
  prompt,
  region,
  sitDown,
  truth,
} from './support/table';

// Fourteen pages change at once, a result is shown for ten seconds, and the TV takes its turns.
const expect = usualExpect.configure({ timeout: 60_000 });

const NAME = 'Friday Night Hearts';
const GUESTS = 'Bea Carlos Dana Emil Farida Gus Hana Ivo Jun Kofi Lena Milo'.split(' ');

const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const all = (pages, act) => Promise.all(pages.map(act));

/** Each row's rank, name and points. */
const standingsIn = async (place) =>
  (await cellsIn(place)).map(([rank, name, points]) => [
    +rank,
    name.replace(/ left$/, ''),
    +points,
  ]);

/** The step by which all have passed their cards. */
const PASSED = 13;

/** Has whoever is to act play a card on their page. Passing takes many taps, so it is done over HTTP. */
async function playACard({ id, pages }) {
  await playElsewhere(pages, id, PASSED);
  const { seq, toAct } = await truth(pages[0], id);
  const page = pages[toAct[0]];
  await atStep(page, seq);
  await playSteps([page], 1);
}

async function join(page, name) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').click();
  await expect(page.getByText('You are in.')).toBeVisible();
}

test('13 people play a whole evening', async ({ site, visitor }) => {
  test.slow();
  const phones = {};
  for (const name of ['Odile', ...GUESTS]) phones[name] = await visitor(undefined, onPhone);
  const { Odile: organiser, Milo: latecomer, Lena: leaver, Bea: bea, Gus: gus, Jun: jun } = phones;
  const tv = await visitor(undefined, { viewport: { width: 1280, height: 720 } });
  let id, address;

  /** The latest round's tables, each with its players' pages in seat order. */
  async function tablesOfRound(number) {
    await expect.poll(async () => (await eventOf(organiser, id)).round).toBe(number);
    const { rounds, entrants } = await eventOf(organiser, id);
    const pageOf = (playerId) =>
      phones[entrants.find((entrant) => entrant.playerId === playerId).player.name];
    return rounds.at(-1).tables.map((table) => ({ ...table, pages: table.players.map(pageOf) }));
  }
  const tableOf = (page, tables) => tables.find(({ pages }) => pages.includes(page));
  const areSeated = (tables, but = []) =>
    all(tables, ({ id, pages }) =>
      all(pages, async (page) => {
        if (but.includes(page)) return;
        await expect(page).toHaveURL(`/t/${id}`);
        await expect(prompt(page)).toBeVisible();
      }),
    );
  const toStandings = async (page) => {
    await button(page, 'More').click();
    await link(page, 'Standings').click();
    await expect(region(page, 'Standings')).toBeVisible();
  };

  await test.step('the organiser creates it, and plays too', async () => {
    await register(organiser, 'Odile');
    await planEvent(organiser, NAME, 'Hearts');
    await inspect(organiser, 'a new event');
    await organiser.getByRole('button', { name: /^More/ }).click();
    await choose(organiser, 'One deal');
    await choose(organiser, 'No clock');
    await organiser.getByLabel('Number of rounds').fill('2');
    id = await createEvent(organiser);
    await button(organiser, 'Join as a player').click();
    await tv.goto(await link(organiser, 'Show on a TV').getAttribute('href'));
  });

  await test.step('guests join by the TV’s QR code, the code and the lobby', async () => {
    address = await scan(tv.getByRole('img', { name: 'QR code of the link' }));
    await bea.goto('/events');
    await bea.getByLabel('The event’s code').fill(` ${id.toUpperCase()}`);
    await button(bea, 'Go to the event').click();
    await expect(heading(bea, NAME)).toBeVisible();
    await inspect(bea, 'an event to join');
    await gus.goto('/');
    await expect(link(gus, NAME)).toBeInViewport();
    await picture(gus, 'an event in the lobby');
    await link(gus, NAME).click();
    const punctual = GUESTS.filter((name) => phones[name] !== latecomer);
    await all(punctual, (name) => [bea, gus].includes(phones[name]) || phones[name].goto(address));
    for (const name of punctual) await join(phones[name], name);
    await expect(heading(organiser, '12 players')).toBeVisible();
    await expect(region(tv, '12 players have joined')).toBeVisible();

    await confirm(organiser, 'Notice', 'Save', (dialog) =>
      dialog.getByRole('textbox').fill('Pizza arrives after round 1'),
    );
    await expect(bea.getByText('Pizza arrives after round 1')).toBeInViewport();
  });

  let tables;
  await test.step('round 1 takes everybody to their table, from any page', async () => {
    await link(gus, 'Leaderboards').click();
    await button(organiser, 'Start round 1').dblclick();
    tables = await tablesOfRound(1);
    await areSeated(tables);
    await expect(heading(bea, `Round 1 · ${NAME}`)).toBeVisible();
    await expect(button(bea, 'Hint')).toHaveCount(0);
    await button(bea, 'More').click();
    await expect(button(bea, 'Resign')).toBeVisible();
    await expect(button(bea, 'Abort game')).toHaveCount(0);
    await bea.keyboard.press('Escape');
    await all(tables, playACard);
  });

  await test.step('someone arrives late, and the server is killed', async () => {
    await latecomer.goto(address);
    await expect(latecomer.getByText('play from the next round')).toBeVisible();
    await join(latecomer, 'Milo');

    const { seq } = await truth(bea);
    await site.kill();
    await expect(banner(bea, 'Connection lost')).toBeVisible();
    await site.start();
    await all([...Object.values(phones), tv], (page) =>
      expect(banner(page, 'Connection lost')).toHaveCount(0),
    );
    await atStep(bea, seq);
    await all(tables, playACard);
  });

  await test.step('someone goes home in the middle of a game', async () => {
    await toStandings(leaver);
    // Whoever has been to their table is not sent there again.
    await leaver.reload();
    await confirm(leaver, 'Leave', 'Leave the event');
    await expect(button(leaver, 'I’m back')).toBeVisible();
    const rival = tableOf(leaver, tables).pages.find((page) => page !== leaver);
    await expect(log(rival)).toContainText('Lena resigns.');
  });

  await test.step('one game is played out, and the two that overrun are stopped', async () => {
    const quick = tables.find(({ pages }) => !pages.includes(organiser) && !pages.includes(leaver));
    await playElsewhere(quick.pages, quick.id);
    await expect(latecomer.getByText('2 games are still running.')).toBeVisible();

    await toStandings(organiser);
    await inspect(organiser, 'a round for its organiser');
    const stayer = tableOf(organiser, tables).pages.find(
      (page) => ![organiser, leaver].includes(page),
    );
    await Promise.all([confirm(organiser, 'End the round'), button(stayer, 'Stay here').click()]);
    await expect(stayer.getByRole('dialog', { name: 'Game stopped' })).toBeVisible();
    await picture(stayer, 'the end of an event’s game');
    await expect(button(stayer, 'Play again')).toHaveCount(0);
    const others = Object.values(phones).filter((page) => page !== stayer);
    await all(others, (page) => expect(heading(page, 'Round 1 of 2 is over')).toBeVisible());
    await link(stayer, /^Back to the standings$/).click();
  });

  await test.step('the organiser corrects a result, and everybody sees that', async () => {
    const { entrants } = await eventOf(organiser, id);
    const names = tables[0].players.map(
      (playerId) => entrants.find((entrant) => entrant.playerId === playerId).player.name,
    );
    await confirm(organiser, 'Set the result of table 1', 'Set the result', async (dialog) => {
      for (const [seat, place] of ['4th', '3rd', '2nd', '1st'].entries()) {
        await choose(dialog.getByRole('group', { name: names[seat] }), place);
      }
      await dialog.getByLabel('Reason').fill('Finished on a real board');
      await inspect(organiser, 'a correction');
    });
    await expect(bea.getByText('Corrected by the organiser: Finished on a real')).toBeVisible();
    const rows = await standingsIn(region(bea, 'Standings'));
    const pointsOf = (name) => rows.find((row) => row[1] === name)[2];
    expect(names.map(pointsOf)).toEqual([0, 0.33, 0.67, 1]);
    expect(rows).toHaveLength(13);
  });

  await test.step('round 2 starts by itself, for a phone that slept and one in another game too', async () => {
    await confirm(organiser, 'Settings', 'Save', (dialog) =>
      dialog.getByLabel('Minutes between rounds').fill('30'),
    );
    await expect(bea.getByRole('timer')).toHaveText(/^in \d\d:\d\d$/);
    await picture(bea, 'a break');
    await jun.goto('about:blank');
    const friendly = await sitDown([gus], 'up-and-down', { seats: ['me', 'bot:easy'] });

    await confirm(organiser, 'Settings', 'Save', (dialog) =>
      dialog.getByLabel('Minutes between rounds').fill('0'),
    );
    tables = await tablesOfRound(2);
    expect([latecomer, leaver].map((page) => Boolean(tableOf(page, tables)))).toEqual([
      true,
      false,
    ]);
    await areSeated(tables, [jun, gus]);

    await expect(banner(gus, `Round 2 of ${NAME} has started.`)).toBeVisible();
    await expect(gus).toHaveURL(`/t/${friendly}`);
    await picture(gus, 'a call to another table');
    await link(gus, 'Go to the table').click();
    await jun.goto('/');
    await areSeated(tables);
    await playACard(tableOf(latecomer, tables));
    await expect(tv.getByText('Round 2 of 2')).toBeVisible();
    await picture(tv, 'the TV in a round');
  });

  await test.step('the last games end by resignations, and the evening has a winner', async () => {
    for (const { id, pages } of tables) {
      for (const page of pages.slice(1)) await api(page, `POST /api/tables/${id}/resign`, {});
    }
    await all(Object.values(phones), (page) =>
      expect(region(page, 'Final standings')).toBeVisible(),
    );

    const rows = await standingsIn(region(bea, 'Final standings'));
    const { rounds, standings, entrants } = await eventOf(organiser, id);
    const nameOf = ({ playerId }) => entrants.find((one) => one.playerId === playerId).player.name;
    expect(rounds.map((round) => round.tables.length)).toEqual([3, 3]);
    expect(rows).toEqual(
      standings.map((one) => [one.rank, nameOf(one), expect.closeTo(one.points, 1.9)]),
    );
    await expect(bea.getByRole('heading', { name: / wins?$/ })).toContainText(rows[0][1]);
    await expect(region(tv, 'Final standings')).toContainText(rows[0][1]);
    await picture(tv, 'the TV at the end');
    await bea.getByText('How points and ties are counted').click();
    await inspect(bea, 'the end of a club night');

    const [file] = await Promise.all([bea.waitForEvent('download'), link(bea, 'as CSV').click()]);
    const [, ...lines] = parse(readFileSync(await file.path()), { bom: true });
    expect(lines).toEqual(standings.map((one) => expect.arrayContaining([nameOf(one)])));

    await link(region(bea, 'Final standings'), rows[0][1]).click();
    await expect(link(region(bea, 'Events'), NAME)).toContainText('1st of 13');
  });
});
