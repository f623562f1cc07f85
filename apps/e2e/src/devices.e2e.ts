import { api, expect, test } from './support/fixtures';
import { inTurnOrder, moveElsewhere, prompt, sitDown } from './support/table';

test('no style sheet or picture needs light-dark(), which older Safaris lack', async ({
  visitor,
}) => {
  const page = await visitor('Ann');
  await sitDown([page], 'underlings', { seats: ['me', 'bot:easy'] });
  const sheets = await page.evaluate(() =>
    [...document.styleSheets].flatMap(({ href }) => href ?? []),
  );
  const texts = await Promise.all(sheets.map(async (url) => (await page.request.get(url)).text()));

  expect(texts.join()).toContain('--page:');
  expect([...texts, await page.content()].join().match(/.{0,40}light-dark\(/g)).toBeNull();
});

/** Runs in the page. As in Safari, an audio context starts only if it is resumed during a tap. */
function startAudioOnlyInATap() {
  const { resume } = AudioContext.prototype;
  const { start } = OscillatorNode.prototype;
  const started = new Set();
  Object.defineProperty(AudioContext.prototype, 'state', {
    get() {
      return started.has(this) ? 'running' : 'suspended';
    },
  });
  AudioContext.prototype.resume = function () {
    if (['pointerup', 'click'].includes(window.event?.type)) started.add(this);
    return resume.call(this);
  };
  OscillatorNode.prototype.start = function (when) {
    window.heard ||= started.has(this.context);
    start.call(this, when);
  };
}

test('the chime sounds where only a tap can start the audio', async ({ visitor }) => {
  const players = [await visitor('Ann'), await visitor('Bob')];
  for (const page of players) await page.addInitScript(startAudioOnlyInATap);
  await sitDown(players, 'up-and-down');
  const [first, second] = await inTurnOrder(players);
  await prompt(second).click();

  await moveElsewhere(first);
  await expect.poll(() => second.evaluate(() => window.heard)).toBe(true);
});

/** Runs in the page, since a browser with no screen grants no locks. */
function grantWakeLocks() {
  window.locks = new Set();
  navigator.wakeLock.request = async () => {
    const lock = { release: async () => window.locks.delete(lock) };
    window.locks.add(lock);
    return lock;
  };
}
const locks = (page) => page.evaluate(() => window.locks.size);

test('the screen stays awake while a live game runs, also after the tab was hidden', async ({
  visitor,
}) => {
  const page = await visitor('Ann');
  await page.addInitScript(grantWakeLocks);
  const id = await sitDown([page], 'up-and-down', { seats: ['me', 'bot:easy'] });
  await expect.poll(() => locks(page)).toBe(1);

  await page.evaluate(() => {
    window.locks.clear();
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(() => locks(page)).toBe(1);

  await api(page, `POST /api/tables/${id}/abort`);
  await expect.poll(() => locks(page)).toBe(0);
});

test('a correspondence game lets the screen sleep, unless it is on the TV', async ({ visitor }) => {
  const players = [await visitor('Ann'), await visitor('Bob')];
  const [page] = players;
  await page.addInitScript(grantWakeLocks);
  const clock = { kind: 'correspondence', days: 3 };
  const id = await sitDown(players, 'up-and-down', { clock });
  await prompt(page).click();
  expect(await locks(page)).toBe(0);

  await page.goto(`/t/${id}/tv`);
  await expect.poll(() => locks(page)).toBe(1);
});
