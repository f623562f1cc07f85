import { api, expect, pauseTime, test } from './support/fixtures';
import { faultyNetwork, plainReverseProxy } from './support/proxies';
import {
  atStep,
  banner,
  board,
  button,
  headline,
  inTurnOrder,
  log,
  moveElsewhere,
  play,
  playSteps,
  prompt,
  seqOf,
  sitDown,
  truth,
} from './support/table';

const offline = (page) => banner(page, 'Connection lost');
const cards = (page) =>
  board(page)
    .locator('[data-card]')
    .evaluateAll((all) => all.map((card) => card.dataset.card).sort());
const draw = (page) => page.getByRole('button', { name: /^Draw from your stack/ });

/** Ann and Bob at Up and Down, each behind a network that can fail. The one to act is first. */
async function behindNetworks(site, visitor, options) {
  const players = [];
  for (const name of ['Ann', 'Bob']) {
    const network = await faultyNetwork(site.port);
    const page = await visitor(name, { baseURL: network.url });
    page.on('close', network.close);
    players.push(Object.assign(page, { network }));
  }
  await sitDown(players, 'up-and-down', options);
  return inTurnOrder(players);
}

/** The same player on another device, whose network is sound. */
async function secondDevice(page, visitor) {
  const device = await visitor(undefined, { storageState: await page.context().storageState() });
  await device.goto(new URL(page.url()).pathname);
  return device;
}

test('a reload returns to the same position and log', async ({ visitor }) => {
  const players = [await visitor('Ann'), await visitor('Bob')];
  await sitDown(players, 'up-and-down');
  await playSteps(players, 7);
  const [ann] = players;
  await atStep(ann, (await truth(ann)).seq);
  const before = [await cards(ann), await log(ann).innerText()];

  await ann.reload();
  await expect(board(ann)).toBeVisible();
  expect([await cards(ann), await log(ann).innerText()]).toEqual(before);
});

test('a phone that slept through the start wakes in its seat', async ({ site, visitor }) => {
  const network = await faultyNetwork(site.port);
  const [phone, bob] = [await visitor('Ann', { baseURL: network.url }), await visitor('Bob')];
  const { id } = await api(phone, 'POST /api/tables', {
    game: 'up-and-down',
    seats: ['me', 'open'],
  });
  await phone.goto(`/t/${id}`);
  await expect(phone.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await phone.evaluate(() => (window.neverReloaded = true));

  network.swallow();
  await api(bob, `POST /api/tables/${id}/join`);
  await expect(offline(phone)).toBeVisible();
  network.mend();

  await expect(board(phone)).toBeVisible();
  expect(await cards(phone)).toEqual(expect.arrayContaining((await truth(phone)).view.hand));
  expect(await phone.evaluate(() => window.neverReloaded)).toBe(true);
  network.close();
});

test('a silent network is reported, and the true position and clocks return', async ({
  site,
  visitor,
}) => {
  const clock = { kind: 'live', bankSeconds: 600, incrementSeconds: 0 };
  const [first, second] = await behindNetworks(site, visitor, { clock });

  second.network.swallow();
  const seq = await moveElsewhere(first);
  await expect(offline(second)).toBeVisible();
  expect(await seqOf(second)).toBe(seq - 1);
  // The server's clocks run on, and so do the page's.
  const running = second.getByRole('timer').first();
  await expect(running).not.toHaveText(await running.innerText());
  second.network.mend();

  await atStep(second, seq);
  await expect(offline(second)).toHaveCount(0);
  await expect(async () => {
    const { course, now, viewer } = await truth(second);
    const [minutes, seconds] = (await second.getByRole('timer').first().innerText()).split(':');
    const left = (course.seats[viewer].timeLeft - (now - course.since)) / 1000;
    expect(left).toBeLessThan(598);
    expect(Math.abs(minutes * 60 + Number(seconds) - left)).toBeLessThan(2);
  }).toPass();
});

test('a click on a replaced decision shows at once, and is then taken back', async ({
  site,
  visitor,
}) => {
  const [first, second] = await behindNetworks(site, visitor);
  const device = await secondDevice(first, visitor);
  const { view } = await truth(device);

  first.network.swallow();
  await moveElsewhere(
    device,
    (actions) => actions.find(({ type }) => type === 'play') ?? actions[0],
  );
  const seq = await moveElsewhere(second);
  await draw(first).click();
  await expect(draw(first)).toHaveAccessibleName(
    new RegExp(`${view.players[view.seat].stackCount - 1} cards`),
  );
  await expect(prompt(first)).toHaveText('Your move will be sent once the connection is back.');
  first.network.mend();

  await expect(banner(first, 'The game had moved on, so that was not played.')).toBeVisible();
  await atStep(first, seq);
  await expect(draw(first)).toHaveAttribute('data-legal');
  expect((await truth(device)).seq).toBe(seq);
  expect(await cards(first)).toEqual(await cards(device));
});

test('a hint that failed stops complaining once the connection is back', async ({
  site,
  visitor,
}) => {
  const [page] = await behindNetworks(site, visitor);
  await page.route('**/hint*', (route) => route.abort());
  await page.clock.install();
  await pauseTime(page);
  await button(page, 'Hint').click();
  await expect(banner(page, 'can’t be reached')).toBeVisible();

  page.network.mend();

  // Long enough to reconnect, but not for the complaint to go by itself.
  await expect(offline(page)).toBeVisible();
  await page.clock.runFor(2000);
  await expect(banner(page, 'can’t be reached')).toHaveCount(0);
});

test('a double click whose reply is lost is one move and one log line', async ({
  site,
  visitor,
}) => {
  const [first, second] = await behindNetworks(site, visitor);

  first.network.swallow({ toPage: true });
  await draw(first).dblclick();
  await atStep(second, 2);
  first.network.mend();

  await atStep(first, 2);
  await moveElsewhere(second, (actions) => actions.at(-1));
  await expect(draw(first)).toHaveAttribute('data-legal');
  expect((await truth(first)).seq).toBe(3);
  await expect(log(first).getByRole('listitem')).toHaveCount(3);
  await expect(first.getByRole('main').getByRole('alert')).toHaveCount(0);
});

test('the server is killed mid-game, and the open pages finish that game', async ({
  site,
  visitor,
}) => {
  const players = [await visitor('Ann'), await visitor('Bob')];
  const [ann, bob] = players;
  await sitDown(players, 'up-and-down');
  await playSteps(players, 12);
  const { seq, view } = await truth(ann);

  await site.kill();
  await expect(offline(ann)).toBeVisible();
  await site.start();
  for (const page of players) await expect(offline(page)).toHaveCount(0);

  expect(await truth(ann)).toMatchObject({ seq, view });
  await play(players);
  await expect(bob.getByRole('dialog', { name: headline(await truth(ann)) })).toBeVisible();
});

test('while the disk is full, the page says that moves can’t be saved', async ({
  site,
  visitor,
}) => {
  const players = [await visitor('Ann'), await visitor('Bob')];
  await sitDown(players, 'up-and-down');
  const [first, second] = await inTurnOrder(players);
  const before = await cards(first);
  const cannotSave = banner(first, 'The server can’t save moves right now');

  const makeRoom = site.fillDisk();
  try {
    await draw(first).click();
    await expect(cannotSave).toBeVisible();
    await expect(draw(first)).toHaveAttribute('data-legal');
    expect(await cards(first)).toEqual(before);
  } finally {
    makeRoom();
  }

  await expect(cannotSave).toHaveCount(0);
  await expect(async () => expect((await truth(first)).seq).toBe(1)).toPass();
  await draw(first).click();
  await atStep(second, 2);
});

test('people sign in and play through a proxy that passes no WebSockets', async ({
  site,
  visitor,
}) => {
  const proxy = await plainReverseProxy(site.port);
  const page = await visitor(undefined, { baseURL: `http://club.test:${proxy.port}` });
  await page.goto('/');
  await button(page.getByRole('region', { name: 'Up and Down' }), 'Play a bot').click();

  await playSteps([page], 6);
  await expect(log(page)).toContainText('Easy bot');
  proxy.close();
});
