import { foundIn, secretsFrom } from '../../../../tools/src/budgets/secrets';
import { api, expect, isLive, onPhone, test } from '../support/fixtures';
import { board, prompt, seat, truth } from '../support/table';
import { playUntil, tableFor } from './seating';

export function testFirstHtml(subject) {
  test('the first HTML shows the position and no secret, and the scripts take it over', async ({
    visitor,
  }) => {
    const elsewhere = { ...onPhone, timezoneId: 'Pacific/Auckland' };
    const [ann, bob] = [await visitor('Ann', elsewhere), await visitor('Bob')];
    const stranger = await visitor();
    const id = await seat([ann, bob], subject.game, {
      ...tableFor(2, subject),
      visibility: 'public',
      clock: { kind: 'live', bankSeconds: 600, incrementSeconds: 0 },
    });
    const { seq } = await playUntil([ann, bob], id, (table) => table.seq > 5 && table.decision);

    const views = [(await truth(ann, id)).view, (await truth(bob, id)).view];
    for (const reader of [ann, bob, stranger]) {
      const told = [await truth(reader, id), await api(reader, `GET /api/tables/${id}/log`)];
      const reply = await reader.request.get(`/t/${id}`);
      const html = await reply.text();
      expect(html).toContain(`data-seq="${seq}"`);
      expect(foundIn(html, secretsFrom(told, views))).toEqual([]);
      expect(reply.headers()['cache-control']).toContain('no-store');
    }
    // Her own secrets are there, so others' would have been found.
    const own = secretsFrom(await truth(stranger, id), views[0]);
    expect(foundIn(await (await ann.request.get(`/t/${id}`)).text(), own)).toEqual(own);

    let sendScripts;
    const held = new Promise((resolve) => (sendScripts = resolve));
    await ann.route('**/*.js', (route) => held.then(() => route.continue()));
    await ann.goto(`/t/${id}`, { waitUntil: 'commit' });
    await expect(board(ann).locator('svg:visible').first()).toBeVisible();
    const drawn = await prompt(ann).elementHandle();
    const size = await board(ann).boundingBox();
    await ann.getByRole('button', { name: 'More', exact: true }).tap();

    sendScripts();
    await isLive(ann);
    await expect(ann.getByRole('dialog')).toBeVisible();
    expect(await drawn.evaluate((element) => element.isConnected)).toBe(true);
    const { width, height } = await ann.locator('[aria-label=Board]').boundingBox();
    expect(size).toMatchObject({ width, height });
  });
}
