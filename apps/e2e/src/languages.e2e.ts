import { expect, test } from './support/fixtures';
import {
  atStep,
  button,
  gameNames,
  inTurnOrder,
  log,
  moveElsewhere,
  prompt,
  seqOf,
  sitDown,
} from './support/table';

for (const [locale, lang, heading] of [
  ['fr-CA', 'fr', 'Prenez place'],
  ['de-AT', 'de', 'Setz dich dazu'],
  ['ja-JP', 'en', 'Pull up a chair'],
]) {
  test(`a browser set to ${locale} is served in ${lang}`, async ({ visitor }) => {
    const page = await visitor(undefined, { locale });
    await page.goto('/');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
    await expect(page.locator('html')).toHaveAttribute('lang', lang);
  });
}

test('numbers and times are written the viewer’s way', async ({ visitor }) => {
  const page = await visitor('Ann', { locale: 'de-DE' });
  const clock = { kind: 'live', bankSeconds: 90, incrementSeconds: 2 };
  await page.request.post('/api/tables', {
    data: { game: 'up-and-down', seats: ['me', 'open'], clock },
  });
  await page.clock.install({ time: Date.now() + 3 * 3_600_000 });
  await page.goto('/');
  await expect(page.getByRole('region', { name: 'Deine Partien' })).toContainText(
    '1,5 Min. + 2 s · vor 3 Stunden',
  );
});

for (const [game, name] of Object.entries(gameNames)) {
  test(`one player of ${name} changes language mid-game, and keeps it`, async ({ visitor }) => {
    const players = [await visitor('Ann'), await visitor('Bob')];
    await sitDown(players, game);
    const [first, second] = await inTurnOrder(players);
    await atStep(second, await moveElsewhere(first));
    const english = {
      prompt: await prompt(second).innerText(),
      log: await log(second).innerText(),
    };

    await button(second, 'Language, theme and sound').click();
    await second.getByLabel('Deutsch').check();
    await button(second, 'Schließen').click();

    const germanLog = second.getByRole('region', { name: 'Spielverlauf' });
    await expect(second.locator('html')).toHaveAttribute('lang', 'de');
    await expect(prompt(second)).not.toHaveText(english.prompt);
    const lines = await germanLog.getByRole('listitem').allInnerTexts();
    expect(lines.filter((line) => english.log.includes(line))).toEqual([]);
    expect(await seqOf(second)).toBe(2);
    await expect(log(first)).toBeVisible();

    await second.reload();
    await expect(germanLog.getByRole('listitem')).toHaveText(lines);
  });
}
