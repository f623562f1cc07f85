import { expect, test } from './support/fixtures';
import { openHotSeatForm, startHotSeat } from './support/hot-seat';

test('both names are needed to start', async ({ visitor }) => {
  const page = await visitor();
  await openHotSeatForm(page, 'Up and Down');

  await startHotSeat(page, ['Ann', '']);
  await expect(page.getByLabel('Name of player 2')).toBeFocused();
  await startHotSeat(page, ['Ann', '   ']);
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('A name needs');
  await expect(page).toHaveURL('/');
});
