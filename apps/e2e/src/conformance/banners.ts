import { api, expect, test } from '../support/fixtures';
import { clock, inGerman, picture, sideways, STATUS, upright } from '../support/screens';
import { seat } from '../support/table';
import { playUntil, tableFor } from './seating';

export function testBanners({ game, ...subject }) {
  test(`banners at ${game} leave the status line and the chat’s input free`, async ({
    site,
    visitor,
  }) => {
    // On `localhost`, socket.io ignores the browser's word that it is offline, and waits for a ping.
    const baseURL = `http://127.0.0.1:${site.port}`;
    const [ann, bob] = [await visitor('Ann', { ...inGerman, baseURL }), await visitor('Bob')];
    const id = await seat([ann, bob], game, { ...tableFor(2, subject), clock });
    await playUntil([ann, bob], id, ({ seq }) => seq >= 12);
    await api(bob, `POST /api/tables/${id}/offer-end`);
    await ann.goto(`/t/${id}`);
    await expect(ann.getByRole('button', { name: 'Zustimmen' })).toBeVisible();
    await ann.context().setOffline(true);
    await expect(ann.getByRole('alert').filter({ hasText: 'Verbindung' })).toBeVisible();

    const hiddenByBanners = (matches) => {
      const banners = [...document.querySelectorAll('[data-tone]')].map((banner) =>
        banner.getBoundingClientRect(),
      );
      return matches
        .filter((match) => {
          const { left, top, right, bottom } = match.getBoundingClientRect();
          return banners.some(
            (over) =>
              over.left < right && over.right > left && over.top < bottom && over.bottom > top,
          );
        })
        .map((match) => match.outerHTML.slice(0, 120));
    };
    for (const [width, height] of [...upright, ...sideways, [1024, 690], [1366, 650]]) {
      await ann.setViewportSize({ width, height });
      for (const [end, top] of [
        ['top', 0],
        ['bottom', 9999],
      ]) {
        await ann.evaluate((top) => scrollTo(0, top), top);
        const title = `banners at ${game} at the ${end} of ${width}x${height}`;
        await picture(ann, title);
        const needed = ann.locator(`${STATUS}, form input`);
        expect.soft(await needed.evaluateAll(hiddenByBanners), title).toEqual([]);
      }
    }
  });
}
