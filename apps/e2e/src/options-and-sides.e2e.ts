import { api, expect, onPhone, test } from './support/fixtures';
import { inspect } from './support/inspect';
import { banner, button, link, prompt, region, tableIdOf, truth } from './support/table';
import { phoneOf, tapTwice } from './support/taps';

const side = (page, number) =>
  page.getByRole('list', { name: `Side ${number}` }).getByRole('listitem');

test('options and a custom clock reach the table, and the form remembers them', async ({
  visitor,
}) => {
  const [ann, bob] = [await visitor('Ann', onPhone), await visitor('Bob')];
  const openForm = () => button(region(ann, 'Underlings of Underwing'), 'New table').click();
  const minutes = ann.getByLabel('Minutes', { exact: true });
  await Promise.all([ann.goto('/'), bob.goto('/')]);
  await ann.evaluate(() =>
    localStorage.setItem('new table underlings', '{"players":99,"clock":7}'),
  );

  await openForm();
  await ann.getByLabel('Short game').check();
  await ann.getByLabel('Custom').check();
  await minutes.fill('181');
  await button(ann, 'Create table').click();
  await expect(minutes).toBeFocused();
  await expect(minutes).toHaveAccessibleDescription(/to 180 minutes/);
  await inspect(ann, 'a custom clock that is too long');
  await minutes.fill(' 12,5');
  await button(ann, 'Create table').click();

  await expect(ann.getByText(/^Short game · .*balance bonus/i)).toBeVisible();
  const card = bob.locator(`a[href="/t/${tableIdOf(ann)}"]`);
  await expect(card).toContainText('Short game · 12.5 min + 5 s');
  await expect(card).not.toContainText(/balance/i);
  await button(ann, 'Fill with bots').click();
  await expect(region(ann, 'Players')).toContainText('Short game');
  expect(await truth(ann)).toMatchObject({
    options: { length: 'short', balanceBonus: true },
    clock: { kind: 'live', bankSeconds: 750, incrementSeconds: 5 },
  });

  await ann.goto('/');
  await openForm();
  await expect(ann.getByLabel('Short game')).toBeChecked();
  await expect(minutes).toHaveValue('12.5');
  await ann.keyboard.press('Escape');
  await button(region(ann, 'Hearts'), 'Play a bot').click();
  await expect(region(ann, 'Players').getByRole('listitem')).toHaveCount(4);
});

test('partners choose their seats, concede together, and their receipts still hold', async ({
  visitor,
}) => {
  const [ann, bob] = [await phoneOf(visitor, 'Ann'), await visitor(undefined, onPhone)];
  await ann.goto('/');
  await button(region(ann, 'Spades'), 'New table').click();
  await expect(ann.getByText('You and Player 3 against Player 2 and Player 4')).toBeVisible();
  await button(ann, 'Create table').click();
  await bob.goto(await ann.getByLabel('Invite link').inputValue());

  await bob.getByLabel('Your name').fill('Bob');
  await inspect(bob, 'choosing a partner');
  await button(bob, 'Sit here').last().click();
  await expect(side(ann, 2)).toContainText(['Open seat', 'Bob']);
  await button(bob, 'Partner Ann').click();
  await expect(side(ann, 1)).toContainText(['Ann', 'Bob']);

  await button(ann, 'Move: Bob').press('Enter');
  await inspect(ann, 'swapping seats');
  await tapTwice(ann, button(ann, 'Swap with: Ann'), () =>
    expect(side(ann, 1)).toContainText(['Bob', 'Ann']),
  );
  await button(ann, 'Fill with bots').click();
  await expect(region(ann, 'Players').getByRole('listitem').first()).toContainText(/Bob.*with Ann/);

  const resign = async (page, warning) => {
    await button(page, 'More').click();
    await button(page, 'Resign').click();
    await expect(page.getByRole('dialog')).toContainText(warning);
    await button(page, 'Resign').click();
  };
  await resign(ann, 'Your side plays on with a bot in your seat');
  await expect(banner(ann, 'You resigned')).toBeVisible();
  await resign(bob, 'your opponents win at once');

  for (const page of [ann, bob]) {
    await expect(prompt(page)).toHaveText('Easy bot 1 and Easy bot 2 win by resignation');
    await link(page, 'Replay and review').click();
    await button(page, 'Verify the deal').click();
    await expect(page.getByRole('dialog')).toContainText(/Verified.*your seed is in the deal/);
  }
  await bob.goto(`/players/${(await api(bob, 'GET /api/me')).user.id}`);
  await expect(region(bob, 'Games')).toContainText(/2nd of 2 · .* · with Ann/);
});
