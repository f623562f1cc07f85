import { seededRandom, silentTable } from '@turnstone/engine';
import {
  claimantOf,
  dragonOf,
  finishersOf,
  isSpaceComplete,
  scoresOf,
  underlings,
} from '@turnstone/underlings';
import { expect, onPhone, test } from '../../support/fixtures';
import { inspect } from '../../support/inspect';
import { expectInSight, inGerman, picture, sideways, upright } from '../../support/screens';
import { atRandom, stage } from '../../support/staging';
import { atStep, board, seqOf, tableIdOf } from '../../support/table';
import { openWhen } from './purposeful';

const laptop = { viewport: { width: 1366, height: 768 } };
const card = (page, slot) => board(page).locator(`button[data-spot="slot:${slot}"]`);
const late = ({ round, decision, players }) =>
  round >= 6 && decision.kind === 'place' && players.some(({ incubator }) => incubator.length > 0);

/** Runs in the page: every text that is drawn smaller than 11 px. */
function smallPrint() {
  return [...document.body.querySelectorAll('*')]
    .filter((element) => element.checkVisibility())
    .filter(({ childNodes }) =>
      [...childNodes].some((node) => node instanceof Text && node.data.trim()),
    )
    .filter((element) => parseFloat(getComputedStyle(element).fontSize) < 11)
    .map((element) => element.outerHTML.slice(0, 120));
}

test('at a table for six, no text is under 11 px, and scores include the bonus', async ({
  visitor,
}) => {
  const page = await visitor('Ann', inGerman);
  const view = await openWhen(page, 6, late);
  const scores = scoresOf(view);
  expect(scores.some(({ bonus }) => bonus > 0)).toBe(true);

  for (const [path, screens] of [
    ['', [...upright, ...sideways, [820, 1180], [1366, 650], [1366, 768]]],
    [
      '/tv',
      [
        [1280, 720],
        [1920, 1080],
      ],
    ],
  ]) {
    await page.goto(`/t/${tableIdOf(page)}${path}`);
    await expect(page.locator('[data-total]')).toHaveText(scores.map(({ total }) => `${total}`));
    for (const [width, height] of screens) {
      await page.setViewportSize({ width, height });
      await picture(page, `six${path} at ${width}`);
      expect.soft(await page.evaluate(smallPrint), `${width}x${height}`).toEqual([]);
    }
  }
});

for (const players of [2, 6]) {
  test(`a phone keeps the round, ${players} scores, the incubator and the news in sight`, async ({
    visitor,
  }) => {
    const page = await visitor('Ann', onPhone);
    const view = await openWhen(page, players, late);
    const summary = page.locator('[data-summary]');
    await expect(summary).toContainText(`Round ${view.round}/`);
    await expect(summary.locator('[data-score] b')).toHaveText(
      scoresOf(view).map(({ total }) => `${total}`),
    );
    await expect(summary.locator('[data-news]')).toContainText(/Ann|Easy bot/);

    const needed = [
      '[data-summary]',
      '[data-score]',
      '[data-news]',
      '[data-dock] [aria-label*=ncubating]',
    ];
    await page.evaluate(() => scrollTo(0, 0));
    await expectInSight(page, `the eggs of ${players}`, [...upright, ...sideways], needed);
    await page.setViewportSize(onPhone.viewport);
    await board(page)
      .locator('[data-spot=bag]')
      .evaluate((bag) => bag.scrollIntoView({ block: 'center' }));
    await expectInSight(page, `the Field of ${players}`, upright, needed);

    await summary.click();
    await expect(page.getByRole('dialog')).toContainText('Incubating');
    await inspect(page, `the standings of ${players}`);
  });
}

test('with four players every egg has its signs, and opens on hover and on focus', async ({
  visitor,
}) => {
  const page = await visitor('Ann', laptop);
  const { ground } = await openWhen(page, 4, () => true);
  const glance = page.locator('[data-glance]');
  for (const slot of ground.keys()) {
    await expect(
      card(page, slot).locator('[data-traits] > * > svg:first-child:visible'),
    ).toHaveCount(3);
  }

  await card(page, 5).hover({ position: { x: 30, y: 12 } });
  await expect(glance).toContainText(dragonOf(ground[5].dragon).family);
  await expect(glance).toBeInViewport({ ratio: 1 });
  await picture(page, 'a card on hover');
  await page.keyboard.press('Escape');
  await expect(glance).toHaveCount(0);

  await page.keyboard.type('14');
  await expect(glance).toContainText(dragonOf(ground[13].dragon).name);
  await expect(glance).toBeInViewport({ ratio: 1 });
});

test('a card opens for as long as a finger is held on it', async ({ visitor }) => {
  const page = await visitor('Ann', onPhone);
  const { ground } = await openWhen(page, 2, () => true);
  const { x, y } = await card(page, 4).boundingBox();
  const browser = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    browser.send('Input.dispatchTouchEvent', { type, touchPoints });

  await touch('touchStart', { x: x + 20, y: y + 20 });
  await expect(page.locator('[data-glance]')).toContainText(dragonOf(ground[4].dragon).name);
  await picture(page, 'a card that is held');
  await touch('touchEnd');
  await expect(page.locator('[data-glance]')).toHaveCount(0);
});

for (const [mark, claimed, words] of [
  ['finish', true, 'finishes the egg'],
  ['danger', false, 'hatches the egg wild'],
]) {
  test(`the space that ${words} is marked`, async ({ site, visitor }) => {
    const slotIn = (state) =>
      state.ground.findIndex(
        (egg, slot) =>
          state.decision?.kind === 'place' &&
          finishersOf(state, slot).includes(state.decision.seat) &&
          egg.spaces.filter((space) => !isSpaceComplete(space)).length === 1 &&
          (claimantOf(state, slot) !== undefined) === claimed,
      );
    const page = await visitor('Ann', laptop);
    const wanted = (state) => slotIn(state) >= 0;
    const state = await stage(site, page, { game: underlings, choose: atRandom, wanted });
    const slot = slotIn(state);

    await expect(card(page, slot).locator(`[data-finishers=${mark}]`)).toBeVisible();
    await expect(card(page, slot)).toHaveAccessibleName(/You can finish it/);
    const space = board(page).locator(`[data-spot^="space:${slot}:"]:has([data-outcome=${mark}])`);
    await expect(space).toHaveAccessibleName(new RegExp(words));
    await inspect(page, words);
  });
}

test('a score waits for its dragon to hatch on screen', async ({ site, visitor }) => {
  const page = await visitor('Ann', { reducedMotion: 'no-preference' });
  const totalsOf = (state) => scoresOf(state).map(({ total }) => `${total}`);
  const pass = { type: 'pass' };
  const afterPassing = (state) => {
    const next = underlings.clone(state);
    underlings.apply(next, state.decision.seat, pass, silentTable(seededRandom(0)));
    return totalsOf(next);
  };
  const wanted = (state) =>
    state.decision?.kind === 'place' && afterPassing(state).join() !== totalsOf(state).join();
  const state = await stage(site, page, { game: underlings, wanted });
  const [totals, seq] = [page.locator('[data-total]'), await seqOf(page)];
  const browser = await page.context().newCDPSession(page);
  await browser.send('Animation.setPlaybackRate', { playbackRate: 0 });

  await page.locator('[data-legal=decline]').click();
  await atStep(page, seq + 1);
  await expect(totals).toHaveText(totalsOf(state));

  await browser.send('Animation.setPlaybackRate', { playbackRate: 1 });
  await expect(totals).toHaveText(afterPassing(state));
});
