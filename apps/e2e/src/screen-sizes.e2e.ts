import { playAgainstBots } from './support/against-bots';
import { expect, register, test } from './support/fixtures';
import { pagesOf } from './support/pages';
import { clock, expectInSight, inGerman } from './support/screens';
import { seat, sitDown } from './support/table';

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
  await expectInSight(page, 'the TV’s result', televisions, ['[role=dialog] > :first-child']);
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
