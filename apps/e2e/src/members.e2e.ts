import { api, expect, onPhone, register, test } from './support/fixtures';
import { inspect } from './support/inspect';
import { layoutFaults } from './support/layout';
import { button, link, region, seat } from './support/table';

test('members find, follow, watch and challenge each other, until one hides and one blocks', async ({
  visitor,
}) => {
  const [zoe, yann, yara] = [await visitor(undefined, onPhone), await visitor(), await visitor()];
  await register(zoe, 'Zoé Martin');
  const { id: yannId } = await register(yann, 'Yann <b>Le Goff');
  await register(yara, 'Yara Müller');
  const id = await seat([yann, yara], 'up-and-down');
  await yann.goto(`/t/${id}`);
  await yara.goto('/account');
  await expect(yara.getByLabel('Yes')).toBeChecked();
  await expect(yann.locator('[data-seq]')).toBeVisible();
  const rowOf = (name) => zoe.getByRole('listitem').filter({ hasText: name });

  await test.step('the lobby leads to who is online', async () => {
    await zoe.goto('/');
    await expect(link(zoe, /others online/)).toBeVisible();
    await inspect(zoe, 'the lobby with others online');
    await link(zoe, /others online/).tap();
    await expect(rowOf('Yann <b>Le Goff')).toContainText('Playing Up and Down');
    await button(zoe, 'Follow Yara Müller').tap();
    await expect(button(zoe, 'Follow Yara Müller')).toHaveAttribute('aria-pressed', 'true');
    await zoe.reload();
    await expect(zoe.getByRole('listitem').first()).toContainText('Yara Müller');
    await inspect(zoe, 'the members');
    expect(await zoe.evaluate(layoutFaults)).toEqual([]);
    await link(zoe, 'Watch Yann').tap();
    await expect(zoe).toHaveURL(`/t/${id}`);
    await zoe.goBack();
  });

  await test.step('a search leads to a challenge, whose names are completed', async () => {
    await zoe.getByLabel('Search by name').fill('MULL');
    await expect(region(zoe, 'Search results').getByRole('listitem')).toHaveText([/Yara Müller/]);
    await button(zoe, 'Challenge Yara Müller').tap();
    await button(zoe, 'Challenge: Up and Down').tap();
    const name = zoe.getByRole('combobox').first();
    await expect(name).toHaveValue('Yara Müller');

    await name.fill('ya');
    await expect(zoe.getByRole('option')).toHaveText([/^Yara Müller online/, /^Yann <b>Le Goff/]);
    await name.press('ArrowUp');
    await inspect(zoe, 'suggested names');
    await name.press('Escape');
    await expect(name).toHaveAttribute('aria-expanded', 'false');
    await name.press('ArrowDown');
    await zoe.getByRole('option', { name: 'Yann' }).tap();
    await expect(name).toHaveValue('Yann <b>Le Goff');
    await name.fill('muller');
    await expect(zoe.getByRole('option')).toHaveText([/Yara/]);
    await name.press('ArrowDown');
    await name.press('Enter');
    await expect(name).toHaveValue('Yara Müller');
    await button(zoe, 'Create table').click();
    await expect(button(yara, 'Inbox, 1 new')).toBeVisible();
  });

  await test.step('one who hides is listed as away', async () => {
    await yara.getByLabel('No', { exact: true }).click();
    await expect(yara.getByLabel('No', { exact: true })).toBeChecked();
    await zoe.goto('/members');
    await expect(rowOf('Yann')).toBeVisible();
    await expect(rowOf('Yara')).toHaveCount(0);
    await zoe.getByLabel('Following').check();
    await expect(rowOf('Yara').getByRole('link')).toHaveText(['Yara Müller']);
  });

  await test.step('a profile shows running games, but not after a block', async () => {
    await zoe.goto(`/players/${yannId}`);
    await expect(zoe.getByText(/Online · Member since/)).toBeVisible();
    await expect(region(zoe, 'Playing now').getByRole('link')).toHaveAttribute('href', `/t/${id}`);
    await inspect(zoe, 'a profile with a running game');
    await button(zoe, 'Mute, block or report').tap();
    await zoe.getByRole('radio', { name: 'Block' }).click();
    await expect(zoe.getByRole('radio', { name: 'Block' })).toBeChecked();
    await button(zoe, 'Close').click();
    await expect(region(zoe, 'Playing now')).toHaveCount(0);
    await expect(region(zoe, 'Challenge to a game')).toHaveCount(0);
    expect((await api(yann, 'GET /api/players?name=zoe+mar')).players).toEqual([]);
  });
});
