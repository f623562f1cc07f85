import { seededRandom } from '@turnstone/engine';
import { playAgainstBots } from '../support/against-bots';
import { expect } from '../support/fixtures';
import { pagesOf, SIGNED_IN } from '../support/pages';
import { CHOICES, seat, truth } from '../support/table';
import { test } from './tab';

/** Clicks marked pieces at random until step `last`. A click that does nothing is tried again. */
async function playByMouse(tab, id, last) {
  const random = seededRandom(1);
  const clickOnce = async () => {
    await tab.click(CHOICES, random.below(1000));
    const { seq, result } = await truth(tab, id);
    return result ? last : seq;
  };
  await expect.poll(clickOnce, { intervals: [20], timeout: 120_000 }).toBeGreaterThanOrEqual(last);
}

for (const [game, players, middle] of [
  ['up-and-down', 2, 24],
  ['underlings', 2, 60],
  ['underlings', 6, 150],
]) {
  test(`${game} is played by ${players} to its end, and replayed`, async ({ tab }) => {
    const what = `${game} for ${players}`;
    const seats = ['me', ...Array(players - 1).fill('bot:easy')];
    const clock = { kind: 'live', bankSeconds: 900, incrementSeconds: 5 };
    const id = await seat([tab], game, { seats, clock });
    await tab.open(`/t/${id}`, '[data-legal]');
    await playByMouse(tab, id, 20);

    // With the table out of sight, no time goes into drawing each step.
    await tab.open('/missing', 'h1');
    await playAgainstBots(tab, id, middle);
    await tab.open(`/t/${id}`, '[data-legal]');
    await tab.inspect(what);

    await tab.open('/missing', 'h1');
    await playAgainstBots(tab, id);
    await tab.open(`/t/${id}`, '[role=dialog] table');
    await tab.inspect(`the result of ${what}`);
    await tab.open(`/t/${id}/tv`, '[role=dialog] table');
    await tab.inspect(`the TV of ${what}`, ['laptop']);
    await tab.open(`/t/${id}/replay`, '[data-spot]');
    await tab.inspect(`the replay of ${what}`);
  });
}

test('every other page is laid out soundly', async ({ tab }) => {
  const seats = ['me', 'bot:easy', 'open'];
  const id = await seat([tab], 'underlings', { seats });
  await tab.site.admin('grant', 'Ann');

  for (const [what, path, awaited] of pagesOf(tab.user, id)) {
    await tab.open(path, awaited);
    await tab.inspect(what);
  }
});

test('when a phone is turned, the Field moves beside the eggs', async ({ tab }) => {
  const isBeside = () => {
    const top = (spot) =>
      document.querySelector(`[data-spot="${spot}"]`).getBoundingClientRect().top;
    return top('ring:0') < top('slot:5');
  };
  await tab.show('upright');
  await tab.open('/games/underlings/tutorial', `${SIGNED_IN} [data-spot]`);
  expect(await tab.browser.evaluate(isBeside)).toBe(false);

  await tab.show('sideways');
  await expect.poll(() => tab.browser.evaluate(isBeside)).toBe(true);
});
