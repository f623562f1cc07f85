import { readFileSync } from 'node:fs';
import { api, expect, onPhone, test } from './support/fixtures';
import { inspect } from './support/inspect';
import { button, link, region, tableIdOf, truth } from './support/table';

test('a match has a delay on its clocks, its dice verify, and it exports as .mat', async ({
  visitor,
}) => {
  const players = [await visitor('Ann', onPhone), await visitor('Bob')];
  const [ann, bob] = players;
  await ann.goto('/');
  await button(region(ann, 'Backgammon'), 'New table').click();
  await ann.getByLabel('6 min, 12 s delay').check();
  await ann.getByLabel('Custom').check();
  await expect(ann.getByLabel('Seconds of delay')).toHaveValue('12');
  await ann.getByLabel('Seconds of delay').fill(' 170');
  await inspect(ann, 'a custom delay');
  await button(ann, 'Create table').click();
  await ann.waitForURL(/\/t\//);
  await bob.goto(ann.url());
  await button(bob, 'Take a seat').click();

  const running = ann.locator('[role=timer][data-running]:visible').first();
  await expect(running.getByRole('img')).toHaveAccessibleName(/^1[0-6]\d free seconds/);
  await expect(running).toContainText('6:00');
  await inspect(ann, 'a delay that counts down');

  const id = tableIdOf(ann);
  for (let step = 0; step < 12; step++) {
    const player = players[(await truth(ann, id)).toAct[0]];
    const { decision } = await truth(player, id);
    const move = {
      commandId: `move-${step}`,
      decisionId: decision.id,
      action: decision.actions[0],
    };
    await api(player, `POST /api/tables/${id}/moves`, move);
  }
  await api(bob, `POST /api/tables/${id}/resign`);
  await ann.goto(`/t/${id}/replay`);

  const download = ann.waitForEvent('download');
  await link(ann, 'Export as .mat').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(
    /3 point match.*Ann : 0.*Wins 3 points/s,
  );

  await button(ann, 'Verify the dice').click();
  const dialog = ann.getByRole('dialog', { name: 'Fair dice' });
  await expect(dialog.getByRole('status')).toContainText(
    /^Verified in your browser: all \d+ throws/,
  );
  await expect(dialog).toContainText('on your receipt');
  await inspect(ann, 'verified dice');
  await dialog.getByText('Every throw, worked out').click();
  await expect(dialog.getByRole('listitem').first()).toContainText(
    /Step 1 · Ann \d · Bob \d.*Draw 0: [\d,]+ leaves \d, so \d/,
  );
  await dialog.getByRole('listitem').nth(3).scrollIntoViewIfNeeded();
  await inspect(ann, 'every throw');
});
