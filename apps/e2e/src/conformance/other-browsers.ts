import { seededRandom } from '@turnstone/engine';
import { test } from '../browsers/tab';
import { playAgainstBots } from '../support/against-bots';
import { expect } from '../support/fixtures';
import { CHOICES, seat, truth } from '../support/table';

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

/** Plays a game in WebKit or Firefox, and checks its layout at step `middle` and at the end. */
export function testInOtherBrowsers({ game, players, options, middle }) {
  test(`${game} is played by ${players} to its end, and replayed`, async ({ tab }) => {
    const what = `${game} for ${players}`;
    const seats = ['me', ...Array(players - 1).fill('bot:easy')];
    const clock = { kind: 'live', bankSeconds: 900, incrementSeconds: 5 };
    const id = await seat([tab], game, { seats, options, clock });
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
