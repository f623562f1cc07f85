import { api, expect, sizes, test } from './support/fixtures';
import { inspect, inspectDialog } from './support/inspect';
import { button } from './support/table';

for (const size of ['desktop', 'phone']) {
  const device = { viewport: sizes[size] };

  test(`the lobby, its dialogs and the dead ends are accessible on a ${size}`, async ({
    visitor,
  }) => {
    const page = await visitor(undefined, device);
    await page.goto('/');
    await inspectDialog(page, button(page, 'Sign in'), 'signing in');
    await inspectDialog(page, button(page, 'Language, theme and sound'), 'preferences');
    await inspectDialog(page, button(page, 'New table').first(), 'a new table');

    await button(page, 'Play as a guest').click();
    await expect(page.getByText('Playing as')).toBeVisible();
    await api(page, 'POST /api/tables', { game: 'underlings', seats: ['me', 'bot:easy'] });
    const seats = ['me', 'bot:easy', 'open'];
    const { id } = await api(page, 'POST /api/tables', {
      game: 'underlings',
      seats,
      visibility: 'private',
    });
    await expect(page.getByRole('link', { name: /Your turn/ })).toBeVisible();
    await inspect(page, 'the lobby');
    await inspectDialog(
      page,
      page.getByRole('banner').getByRole('button').last(),
      'a guest’s account',
    );

    for (const [path, heading] of [
      [`/t/${id}`, 'Waiting for 1 more player'],
      [`/t/${id}/tv`, 'Waiting for 1 more player'],
      ['/t/missing', 'This table is gone'],
      ['/games/underlings/missing', 'Nothing under this stone'],
      ['/missing', 'Nothing under this stone'],
    ]) {
      await page.goto(path);
      await expect(page.getByRole('heading', { name: heading })).toBeVisible();
      await inspect(page, path);
    }
  });
}
