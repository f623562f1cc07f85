import { test } from '../../../browsers/tab';
import { testInOtherBrowsers } from '../../../conformance/other-browsers';
import { expect } from '../../../support/fixtures';
import { SIGNED_IN } from '../../../support/pages';

testInOtherBrowsers({ game: 'underlings', players: 2, middle: 60 });
testInOtherBrowsers({ game: 'underlings', players: 6, middle: 150 });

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
