import { expect, test } from './support/fixtures';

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
    /1,5 Min\. \+ 2 s.*Eröffnet vor 3 Std\./,
  );
});
