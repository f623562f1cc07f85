import { expect, onPhone, pauseTime } from './fixtures';

/** Taps a control, and after `between` the same spot, as a finger does that does not look. */
export async function tapTwice(page, control, between) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const spot = [x + width / 2, y + height / 2];
  await pauseTime(page);
  await page.touchscreen.tap(...spot);
  await between();
  const hits = await page.evaluateHandle(() => {
    const hits = [];
    document.addEventListener('click', ({ target }) => hits.push(target.textContent));
    return hits;
  });

  await page.touchscreen.tap(...spot);

  expect(await hits.jsonValue()).toEqual([]);
  await page.clock.resume();
}

export async function phoneOf(visitor, name) {
  const page = await visitor(name, onPhone);
  await page.clock.install();
  return page;
}
