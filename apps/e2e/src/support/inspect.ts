import axe from 'axe-core';
import { expect, sizes } from './fixtures';

/** The light theme gets all of axe's rules. The dark one changes nothing but colours. */
const RULES = { light: undefined, dark: ['color-contrast', 'link-in-text-block'] };

/** Runs in the page. */
async function violationsOf(runOnly) {
  const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Checks what is on screen now: by axe in both themes, and on a phone for size. With SCREENSHOTS
 * naming a folder, it leaves a picture there too. */
export async function inspect(page, what) {
  const folder = process.env.SCREENSHOTS;
  if (folder)
    await page.screenshot({ path: `${folder}/${what.replace(/\W+/g, '-')}.png`, fullPage: true });
  // Loading axe takes as long as a check, so each page does it once.
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  for (const [colorScheme, runOnly] of Object.entries(RULES)) {
    await page.emulateMedia({ colorScheme });
    expect.soft(await page.evaluate(violationsOf, runOnly), `${what}, ${colorScheme}`).toEqual([]);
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
