import { expect, test } from '../support/fixtures';
import { atStep, button, log, moveElsewhere, prompt, seqOf, sitDown } from '../support/table';
import { afterBots, firstToAct, tableFor } from './seating';

export function testLanguages({ game, name, inGerman, ...subject }) {
  test(`one player of ${name} changes language mid-game, and keeps it`, async ({ visitor }) => {
    const players = [await visitor('Ann'), await visitor('Bob')];
    await sitDown(players, game, tableFor(2, subject));
    const [first, second] = await firstToAct(players);
    await moveElsewhere(first);
    const { seq } = await afterBots(players);
    await atStep(second, seq);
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
    expect(await seqOf(second)).toBe(seq);
    await expect(log(first)).toBeVisible();

    await second.reload();
    await expect(germanLog.getByRole('listitem')).toHaveText(lines);
  });
}
