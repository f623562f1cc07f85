import AxeBuilder from '@axe-core/playwright';
import { expect, sizes } from './fixtures';

/** Checks what is on screen now: by axe in both themes, and on a phone for size. With SCREENSHOTS
 * naming a folder, it leaves a picture there too. */
export async function inspect(page, what) {
  const folder = process.env.SCREENSHOTS;
  if (folder)
    await page.screenshot({ path: `${folder}/${what.replace(/\W+/g, '-')}.png`, fullPage: true });
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode();
    // A theme changes nothing but colours.
    if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block']);
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, `${what}, ${colorScheme}`).toEqual([]);
  }
  if (page.viewportSize().width > sizes.phone.width) return;

  const { width, small } = await page.evaluate(() => ({
    width: document.documentElement.scrollWidth,
    small: [...document.querySelectorAll('a, button, input, select')]
      .filter((target) => target.checkVisibility())
      .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
      .map((target) => target.outerHTML.slice(0, 160)),
  }));
  expect.soft({ what, width, small }).toEqual({ what, width: sizes.phone.width, small: [] });
}

/** Opens a dialog by keyboard, inspects it, and checks that closing it gives the focus back. */
export async function inspectDialog(page, opener, what) {
  await opener.press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  await inspect(page, what);
  await page.keyboard.press('Escape');
  await expect(opener).toBeFocused();
}
