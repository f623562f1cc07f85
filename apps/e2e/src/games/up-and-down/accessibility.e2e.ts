import { expect, sizes, test } from '../../support/fixtures';
import { inspect, inspectDialog } from '../../support/inspect';
import { button, playSteps, sitDown } from '../../support/table';

for (const size of ['desktop', 'phone']) {
  test(`Up and Down’s table is accessible on a ${size}`, async ({ visitor }) => {
    const page = await visitor('Ann', { viewport: sizes[size] });
    const clock = { kind: 'live', bankSeconds: 900, incrementSeconds: 5 };
    await sitDown([page], 'up-and-down', { seats: [{ local: 'Ann' }, { local: 'Bob' }], clock });
    await inspect(page, 'the next player’s screen');
    await playSteps([page], 4);
    await page.locator('[data-ready]').click();
    await button(page, 'Undo').press('Enter');
    await inspect(page, 'the table');
    await inspectDialog(page, button(page, 'More'), 'the menu');

    await button(page, 'More').click();
    await button(page, 'Resign as Bob').click();
    await inspect(page, 'resigning');
    await button(page, 'Resign as Bob').click();
    await expect(page.getByRole('dialog', { name: 'Ann wins by resignation' })).toBeVisible();
    await inspect(page, 'the result');
  });
}
