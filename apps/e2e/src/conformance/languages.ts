import { expect, test } from '../support/fixtures';
import {
  atStep,
  button,
  inTurnOrder,
  log,
  moveElsewhere,
  prompt,
  seqOf,
  sitDown,
} from '../support/table';

export function testLanguages({ game, name, inGerman }) {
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
    if (inGerman) await expect(prompt(second)).not.toHaveText(english.prompt);
    const lines = await germanLog.getByRole('listitem').allInnerTexts();
    expect(lines.filter((line) => english.log.includes(line))).toEqual(inGerman ? [] : lines);
    expect(await seqOf(second)).toBe(2);
    await expect(log(first)).toBeVisible();

    await second.reload();
    await expect(germanLog.getByRole('listitem')).toHaveText(lines);
  });
}
