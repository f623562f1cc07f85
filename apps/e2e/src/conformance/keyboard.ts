import { calls, countCalls } from '../support/calls';
import { expect, test } from '../support/fixtures';
import { atStep, headline, sitDown, truth } from '../support/table';
import { afterBots, playToTheEnd, tableFor } from './seating';

/** Reaches a piece as a person would: Tab to its group, then the arrow keys. */
async function reachAndPress(choice, page) {
  const target = await choice.elementHandle();
  const nextKey = (target) => {
    const { activeElement: here } = document;
    if (here === target) return 'Enter';
    const after = here.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
    if (target.closest('[role=toolbar]')?.contains(here)) return after ? 'ArrowRight' : 'ArrowLeft';
    return after ? 'Tab' : 'Shift+Tab';
  };
  for (let presses = 0; presses < 80; presses++) {
    const key = await target.evaluate(nextKey);
    await page.keyboard.press(key);
    if (key === 'Enter') return;
  }
  throw new Error(`The keyboard can’t reach ${await target.getAttribute('aria-label')}`);
}

/** Keeps all that a screen reader would hear from any live region, in `window.heard`. */
function listen() {
  window.heard = [];
  const live = '[aria-live]:not([aria-live=off]), [role=status], [role=alert], [role=log]';
  const hear = (node) => node.parentElement?.closest(live) && window.heard.push(node.textContent);
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      for (const node of type === 'characterData' ? [target] : addedNodes) hear(node);
    }
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}

const occurrences = (text, part) => text.split(part).length - 1;

export function testKeyboard({ game, name, ...subject }) {
  test(`${name} is finished by keyboard under reduced motion, and each move is announced once`, async ({
    visitor,
  }) => {
    const ann = await visitor('Ann', { reducedMotion: 'reduce' });
    await countCalls(ann, 'Element', 'animate');
    await sitDown([ann], game, tableFor(1, subject));
    await atStep(ann, (await afterBots([ann])).seq);
    await expect(ann.locator('[data-legal]').first()).toBeVisible();
    const lines = ann.locator('[aria-label="Game log"] li');
    const before = await lines.count();
    await ann.evaluate(listen);

    let started = false;
    await playToTheEnd([ann], subject, {
      async use(choice, page) {
        // Focus is kept: after the first key, it never falls back to the top of the page.
        if (started) await expect(page.locator('body :focus')).toBeAttached();
        started = true;
        await reachAndPress(choice, page);
      },
    });

    const ending = ann.getByRole('dialog', { name: headline(await truth(ann)) });
    await expect(ending.locator(':focus')).toBeAttached();

    const logged = (await lines.allTextContents()).slice(before);
    const heard = (await ann.evaluate(() => window.heard)).join(' ');
    expect(logged.length).toBeGreaterThan(20);
    for (const line of new Set(logged)) {
      expect([line, occurrences(heard, line)]).toEqual([line, occurrences(logged.join(' '), line)]);
    }
    expect(heard).toMatch(/Your turn/);
    expect(await calls(ann)).toBe(0);
  });
}
