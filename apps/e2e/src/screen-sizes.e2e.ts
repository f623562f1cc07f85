import { mostAppealing } from '@turnstone/engine';
import { limits, upAndDown } from '@turnstone/up-and-down';
import { playAgainstBots } from './support/against-bots';
import { api, expect, register, test } from './support/fixtures';
import { layoutFaults } from './support/layout';
import { pagesOf } from './support/pages';
import { stage } from './support/staging';
import { playElsewhere, seat, sitDown } from './support/table';

const upright = [
  [320, 568],
  [360, 640],
  [390, 720],
];
const sideways = [
  [568, 320],
  [667, 375],
  [844, 350],
];
const larger = [
  [820, 1180],
  [1024, 690],
  [1280, 400],
  [1366, 650],
];
const clock = { kind: 'live', bankSeconds: 900, incrementSeconds: 5 };
// German has the longest words.
const inGerman = { locale: 'de-DE', hasTouch: true };
const STATUS = '[data-prompt], [data-prompt] ~ *';

/** Runs in the page: the matches whose middle is covered, or that are not wholly on screen. */
function outOfSight(matches) {
  if (matches.length === 0) return ['nothing matches'];
  const isInSight = (match) => {
    const { left, top, right, bottom } = match.getBoundingClientRect();
    const topmost = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const within = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return within && (match.closest('li') ?? match).contains(topmost);
  };
  return matches.filter((match) => !isInSight(match)).map((match) => match.outerHTML.slice(0, 120));
}

/** Checks on each screen that the layout is sound, and that `needed` is in sight all at once. */
async function expectInSight(page, what, screens, needed) {
  for (const [width, height] of screens) {
    await page.setViewportSize({ width, height });
    const title = `${what} at ${width}x${height}`;
    await picture(page, title);
    for (const selector of needed) {
      expect.soft(await page.locator(selector).evaluateAll(outOfSight), title).toEqual([]);
    }
    expect.soft(await page.evaluate(layoutFaults), title).toEqual([]);
  }
}

async function picture(page, title) {
  await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${title.replace(/\W+/g, '-')}.png` });
}

test('a turn of Up and Down with a full hand is on screen at once', async ({ site, visitor }) => {
  const page = await visitor('Ann', inGerman);
  const choose = (game, state, seat, random) =>
    game.actions(state, seat).find(({ type }) => type === 'draw') ??
    mostAppealing(game, state, seat, random);
  const wanted = (state) => state.players[state.turn].hand.length === limits.fullHand;
  await stage(site, page, { game: upAndDown, choose, wanted, clock });
  const screens = [...upright, ...sideways, ...larger];
  await expectInSight(page, 'the curtain', screens, [STATUS, '[data-ready]']);

  await page.locator('[data-ready]').click();
  await expect(page.locator('button[data-card]')).toHaveCount(limits.fullHand);
  await expectInSight(page, 'a full hand', screens, [
    STATUS,
    '[role=timer]:not(li *)',
    '[data-pile]',
    'button[data-card]',
    'button[data-spot^=stack]',
    '[data-spot=mix-or-pass]',
  ]);
});

test('a replay of Up and Down has room for both open hands', async ({ visitor }) => {
  const page = await visitor('Ann', inGerman);
  const id = await seat([page], 'up-and-down', { seats: ['me', 'bot:easy'] });
  await playAgainstBots(page, id);
  await page.goto(`/t/${id}/replay`);
  await page.getByRole('radio').last().check();
  await expect(page.locator('[role=img][data-card]')).toHaveCount(2 * limits.freshHand);
  await expectInSight(page, 'open hands', [...upright, ...sideways, ...larger], []);
});

for (const players of [2, 6]) {
  test(`a turn of Underlings for ${players} fits a phone on its side`, async ({ visitor }) => {
    const page = await visitor('Ann', inGerman);
    const seats = ['me', ...Array(players - 1).fill('bot:easy')];
    const id = await seat([page], 'underlings', { seats, clock });
    await playAgainstBots(page, id, 25 * players);
    await page.goto(`/t/${id}`);
    await expect(page.locator('[data-legal]').first()).toBeVisible();
    await expectInSight(page, `Underlings for ${players}`, sideways, [
      STATUS,
      'button[data-spot^=slot]',
      'button[data-spot^=ring]',
      'button[data-spot=bag]',
      '[data-dock] button',
    ]);
    await expectInSight(page, `Underlings for ${players}`, upright, [STATUS, '[data-dock] button']);
  });
}

for (const game of ['up-and-down', 'underlings']) {
  test(`banners at ${game} leave the status line and the chat’s input free`, async ({
    visitor,
  }) => {
    const [ann, bob] = [await visitor('Ann', inGerman), await visitor('Bob')];
    const id = await seat([ann, bob], game, { clock });
    await playElsewhere([ann, bob], id, 12);
    await api(bob, `POST /api/tables/${id}/offer-end`);
    await ann.goto(`/t/${id}`);
    await expect(ann.getByRole('button', { name: 'Zustimmen' })).toBeVisible();
    await ann.context().setOffline(true);
    await expect(ann.getByRole('alert').filter({ hasText: 'Verbindung' })).toBeVisible();

    const hiddenByBanners = (matches) => {
      const banners = [...document.querySelectorAll('[data-tone]')].map((banner) =>
        banner.getBoundingClientRect(),
      );
      return matches
        .filter((match) => {
          const { left, top, right, bottom } = match.getBoundingClientRect();
          return banners.some(
            (over) =>
              over.left < right && over.right > left && over.top < bottom && over.bottom > top,
          );
        })
        .map((match) => match.outerHTML.slice(0, 120));
    };
    for (const [width, height] of [...upright, ...sideways, [1024, 690], [1366, 650]]) {
      await ann.setViewportSize({ width, height });
      for (const [end, top] of [
        ['top', 0],
        ['bottom', 9999],
      ]) {
        await ann.evaluate((top) => scrollTo(0, top), top);
        const title = `banners at ${game} at the ${end} of ${width}x${height}`;
        await picture(ann, title);
        const needed = ann.locator(`${STATUS}, form input`);
        expect.soft(await needed.evaluateAll(hiddenByBanners), title).toEqual([]);
      }
    }
  });
}

test('the TV shows all of six players’ result', async ({ visitor }) => {
  const page = await visitor('Ann', { locale: 'de-DE' });
  const id = await seat([page], 'underlings', { seats: ['me', ...Array(5).fill('bot:easy')] });
  await playAgainstBots(page, id);
  await page.goto(`/t/${id}/tv`);
  await expect(page.getByRole('dialog').getByRole('row')).toHaveCount(7);
  const televisions = [
    [1280, 720],
    [1366, 768],
    [1920, 1080],
  ];
  await expectInSight(page, 'the TV’s result', televisions, ['[role=dialog]']);
});

test('with text twice as large, no page scrolls sideways', async ({ site, visitor }) => {
  const page = await visitor(undefined, inGerman);
  const browser = await page.context().newCDPSession(page);
  await browser.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  const user = await register(page, 'Wilhelmine Großschrift');
  await site.admin('grant', user.name);
  const finished = await sitDown([page], 'up-and-down', { seats: ['me', 'bot:easy'], clock });
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');
  await expectInSight(page, 'a table in large text', [[360, 640]], []);
  await playAgainstBots(page, finished);
  const id = await seat([page], 'underlings', { seats: ['me', 'bot:easy', 'open'] });

  for (const [what, path, awaited] of pagesOf(user, id)) {
    await page.goto(path);
    await expect(page.locator(awaited).first()).toBeVisible();
    await expectInSight(
      page,
      `${what} in large text`,
      [
        [360, 640],
        [820, 1180],
      ],
      [],
    );
  }
});
