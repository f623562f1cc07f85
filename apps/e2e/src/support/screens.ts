import { expect } from './fixtures';
import { layoutFaults } from './layout';

export const upright = [
  [320, 568],
  [360, 640],
  [390, 720],
];
export const sideways = [
  [568, 320],
  [667, 375],
  [844, 350],
];
export const larger = [
  [820, 1180],
  [1024, 690],
  [1280, 400],
  [1366, 650],
];
export const clock = { kind: 'live', bankSeconds: 900, incrementSeconds: 5 };
// German has the longest words.
export const inGerman = { locale: 'de-DE', hasTouch: true };
export const STATUS = '[data-prompt], [data-prompt] ~ *';

/** Runs in the page: the matches whose middle is covered, or that are not wholly on screen. */
function outOfSight(matches) {
  if (matches.length === 0) return ['nothing matches'];
  const isInSight = (match) => {
    const { left, top, right, bottom } = match.getBoundingClientRect();
    const topmost = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const within = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return within && (match.closest('li') ?? match).contains(topmost);
  };
  return matches.filter((match) => !isInSight(match)).map((match) => match.outerHTML.slice(0, 120));
}

/** Checks on each screen that the layout is sound, and that `needed` is in sight all at once. */
export async function expectInSight(page, what, screens, needed) {
  for (const [width, height] of screens) {
    await page.setViewportSize({ width, height });
    const title = `${what} at ${width}x${height}`;
    await picture(page, title);
    for (const selector of needed) {
      expect.soft(await page.locator(selector).evaluateAll(outOfSight), title).toEqual([]);
    }
    expect.soft(await page.evaluate(layoutFaults), title).toEqual([]);
  }
}

export async function picture(page, title) {
  await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${title.replace(/\W+/g, '-')}.png` });
}
