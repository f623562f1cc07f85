import { dragonOf, preview, RING, underlings } from '@turnstone/underlings';
import { expect, test } from '../../support/fixtures';
import { inspect } from '../../support/inspect';
import { atRandom, stage } from '../../support/staging';
import { board, button, log, playSteps, prompt, seqOf, truth } from '../../support/table';

const piece = (page, spot) => board(page).locator(`button[data-spot="${spot}"]`);

for (const [players, rounds, columns, rows] of [
  [2, 15, 3, 2],
  [6, 12, 4, 4],
]) {
  test(`a table for ${players} shows its eggs in a grid, and the Field as a ring`, async ({
    visitor,
  }) => {
    const page = await visitor('Ann');
    await page.goto('/');
    await button(
      page.getByRole('region', { name: 'Underlings of Underwing' }),
      'New table',
    ).click();
    await page.getByLabel('Bots').check();
    await page.getByLabel(String(players), { exact: true }).check();
    await button(page, 'Start game').click();
    await expect(prompt(page)).toContainText('Your turn');
    await expect(board(page)).toContainText(`Round 1/${rounds}`);

    const { view, seats } = await truth(page);
    expect(seats).toHaveLength(players);
    const shape = async (spots) => {
      const boxes = await Promise.all(spots.map((spot) => piece(page, spot).boundingBox()));
      return ['x', 'y'].map((axis) => new Set(boxes.map((box) => Math.round(box[axis]))).size);
    };
    expect(await shape(view.ground.map((_, slot) => `slot:${slot}`))).toEqual([columns, rows]);
    expect(await shape(RING.map((_, index) => `ring:${index}`))).toEqual([9, 4]);
    for (const [slot, { dragon }] of view.ground.entries()) {
      await expect(piece(page, `slot:${slot}`)).toHaveAccessibleName(
        new RegExp(dragonOf(dragon).name),
      );
    }
    for (const [index, color] of RING.entries()) {
      await expect(piece(page, `ring:${index}`)).toHaveAccessibleName(new RegExp(color));
    }

    await piece(page, 'ring:21').click();
    await expect(log(page)).toContainText('Ann sends a handler to ring space 22 (green).');
    await expect(piece(page, 'ring:21')).toHaveAccessibleName(/Ann/);
  });
}

for (const kind of ['reorder-deck', 'remove-elements', 'release-egg', 'adopt-egg']) {
  test(`a dragon’s “${kind}” is asked by name, and answered on the board`, async ({
    site,
    visitor,
  }) => {
    const page = await visitor('Ann');
    const wanted = ({ decision }) => decision?.kind === kind;
    const { decision } = await stage(site, page, { game: underlings, wanted });
    await expect(prompt(page)).toContainText(dragonOf(decision.dragon).name);
    const seq = await seqOf(page);

    await playSteps([page], 1);
    expect((await truth(page)).seq).toBe(seq + 1);
  });
}

test('a placement that loses the game for everybody is warned of, and then ends it', async ({
  site,
  visitor,
}) => {
  const fatal = (state) => {
    if (state.decision?.kind !== 'place') return undefined;
    const { seat } = state.decision;
    const view = underlings.view(state, seat);
    const loses = (action) => preview(view, seat, action).everybodyLoses === 'yes';
    return underlings
      .actions(state, seat)
      .find((action) => action.type === 'place' && loses(action));
  };
  const page = await visitor('Ann');
  const state = await stage(site, page, { game: underlings, choose: atRandom, wanted: fatal });
  const { slot, space, color } = fatal(state);
  const seq = await seqOf(page);

  await board(page)
    .locator(`[data-legal][data-spot="stored:${state.decision.seat}:${color}"]`)
    .click();
  await piece(page, `space:${slot}:${space}`).click();
  const warning = page.getByRole('dialog', { name: 'This hatches an egg wild' });
  await expect(warning.getByRole('alert')).toContainText(/everybody/i);
  await inspect(page, 'the warning');
  expect((await truth(page)).seq).toBe(seq);
  await warning.locator('[data-legal=confirm]').click();

  await expect(page.getByRole('dialog', { name: 'Everybody loses' })).toContainText(
    /wild dragons/i,
  );
});
