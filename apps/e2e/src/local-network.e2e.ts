import qrcode from 'qrcode';
import { api, expect, sizes, test } from './support/fixtures';
import { scan } from './support/scan';
import { Site } from './support/site';
import { board, button, log, playSteps } from './support/table';

test('phones and a TV share a game over plain HTTP, and load nothing else', async ({
  site,
  visitor,
}) => {
  const baseURL = `http://club.test:${site.port}`;
  const onPhone = { baseURL, viewport: sizes.phone, hasTouch: true };
  const [host, friend] = [await visitor(undefined, onPhone), await visitor(undefined, onPhone)];
  const origins = new Set();
  for (const page of [host, friend]) {
    page.context().on('request', (request) => origins.add(new URL(request.url()).origin));
  }

  await host.goto('/');
  expect(
    await host.evaluate(() => [isSecureContext, !!navigator.clipboard, !!crypto.randomUUID]),
  ).toEqual([false, false, false]);
  await button(host.getByRole('region', { name: 'Up and Down' }), 'New table').click();
  await host.getByLabel('Your name').fill('Ann');
  await button(host, 'Create table').click();

  await button(host, 'Copy link').click();
  await expect(button(host, 'Link copied')).toBeVisible();
  const pasteBin = await host.context().newPage();
  await pasteBin.setContent('<input>');
  await pasteBin.getByRole('textbox').press('ControlOrMeta+V');
  await expect(pasteBin.getByRole('textbox')).toHaveValue(host.url());
  await pasteBin.close();

  // The TV is opened from the host's own browser, and still must not show the host's hand.
  const [tv] = await Promise.all([
    host.context().waitForEvent('page'),
    host.getByRole('link', { name: 'Show this table on a big screen' }).click(),
  ]);
  await tv.setViewportSize({ width: 1920, height: 1080 });
  const scanned = await scan(tv.getByRole('img', { name: 'QR code of the link' }));
  expect(scanned).toBe(host.url());

  await friend.goto(scanned);
  await button(friend, 'Take a seat').click();
  await playSteps([host, friend], 6);

  await expect(log(tv)).toContainText('Ann');
  await expect(board(tv)).toBeInViewport({ ratio: 1 });
  await expect(tv.getByRole('toolbar', { name: /Your hand/ })).toHaveCount(0);
  await expect(host.getByRole('toolbar', { name: /Your hand/ })).toHaveCount(1);
  await expect(tv.locator('[data-legal]')).toHaveCount(0);
  expect([...origins].filter((origin) => origin !== 'null')).toEqual([baseURL]);
});

test('--lan prints the network address with its QR code, and invites carry that address', async ({
  visitor,
}) => {
  // The server is only told of this network. Nothing is ever sent there.
  const onWiFi = new URL('support/made-up-network.mjs', import.meta.url);
  const club = new Site();
  try {
    await club.start(['--lan'], [`--import=${onWiFi}`]);
    const address = `http://192.168.7.7:${club.port}`;
    const code = await qrcode.toString(address, { type: 'terminal', small: true });
    await expect.poll(() => club.output).toContain(code);
    expect(club.output).toContain(`Other devices can open ${address}`);

    const host = await visitor('Ann', { baseURL: club.url });
    const { id } = await api(host, 'POST /api/tables', {
      game: 'underlings',
      seats: ['me', 'open'],
    });
    await host.goto(`/t/${id}`);
    await expect(host.getByLabel('Invite link')).toHaveValue(`${address}/t/${id}`);
  } finally {
    await club.dispose();
  }
});

test('in a secure context, the browser finds the site installable @browser', async ({
  site,
  playwright,
  launchOptions,
}, info) => {
  // Chromium installs nothing from the private windows that the other tests use.
  const profile = await playwright.chromium.launchPersistentContext(
    info.outputPath('profile'),
    launchOptions,
  );
  const page = await profile.newPage();
  await page.goto(site.url);
  const devtools = await profile.newCDPSession(page);

  const { data } = await devtools.send('Page.getAppManifest');
  expect(JSON.parse(data)).toMatchObject({ name: 'Turnstone', display: 'standalone' });
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  await profile.close();
});
