import { seededRandom } from '@turnstone/engine';
import { claimantOf } from '@turnstone/underlings';
import { api, expect, sizes, test } from '../../support/fixtures';
import { inspect } from '../../support/inspect';
import {
  atStep,
  banner,
  board,
  button,
  log,
  moveElsewhere,
  prompt,
  seat,
  truth,
} from '../../support/table';
import { likeliest } from './purposeful';

const phone = { viewport: { ...sizes.phone, height: 664 }, hasTouch: true, isMobile: true };
const byPost = { clock: { kind: 'correspondence', days: 3 } };
const dialog = (page) => page.getByRole('dialog');
const ownEggs = (view, own) =>
  view.ground.flatMap((_, slot) => (claimantOf(view, slot) === own ? slot : []));

/** Both play with purpose, with no page open, until the view is `wanted`. */
async function playUntil(players, id, wanted) {
  const random = seededRandom(1);
  for (;;) {
    const { view, toAct } = await truth(players[0], id);
    if (wanted(view)) return view;
    const { decision, view: own } = await truth(players[toAct[0]], id);
    const move = {
      commandId: decision.id,
      decisionId: decision.id,
      action: likeliest(own, random),
    };
    await api(players[toAct[0]], `POST /api/tables/${id}/moves`, move);
  }
}

const mayPlace = (own) => (view) =>
  view.round > 1 &&
  view.decision.seat === own &&
  view.decision.kind === 'place' &&
  ownEggs(view, 0).length > 0;

test('one tap leaves a routine, which plays while its player is gone', async ({ visitor }) => {
  const [ann, bob] = [await visitor('Ann', phone), await visitor('Bob')];
  const id = await seat([ann, bob], 'underlings', byPost);
  await playUntil([ann, bob], id, mayPlace(1));
  await ann.goto(`/t/${id}`);

  await button(ann, 'Give orders while you wait').tap();
  await button(ann, 'Carry on as I am').dblclick();
  await expect(dialog(ann).getByRole('region', { name: 'Your orders' })).toContainText(
    'stay until it is full',
  );
  await dialog(ann).getByText('My eggs', { exact: true }).tap();
  await inspect(ann, 'underlings-orders');
  await ann.goto('/');

  await bob.goto(`/t/${id}`);
  await expect(button(bob, 'Orders')).toBeVisible();
  await expect(async () => {
    if ((await truth(bob)).decision) await moveElsewhere(bob, (actions) => actions.at(-1));
    await expect(log(bob)).toContainText(/Ann .* \(standing order\)/, { timeout: 500 });
  }).toPass();
});

test('an egg is filled from its card, and an undo stops that', async ({ visitor }) => {
  const [ann, bob] = [await visitor('Ann', phone), await visitor('Bob')];
  const id = await seat([ann, bob], 'underlings');
  const fits = (view) =>
    ownEggs(view, 0).find((slot) => {
      const { spaces } = view.ground[slot];
      const open = spaces.filter(({ elements }) => elements.length === 0);
      return open.length > 2 && open.some(({ color }) => view.players[0].elements[color] > 0);
    });
  const slot = fits(
    await playUntil([ann, bob], id, (view) => mayPlace(0)(view) && fits(view) !== undefined),
  );
  await ann.goto(`/t/${id}`);

  await board(ann).locator(`button[data-spot="slot:${slot}"]`).tap();
  await inspect(ann, 'underlings-fill');
  await button(ann, 'Fill this egg').tap();

  await expect(log(ann)).toContainText(/Ann .* \(standing order\)/);
  await expect(prompt(ann)).not.toContainText('Your orders are playing');
  await button(ann, 'Undo').tap();
  await expect(banner(ann, 'An order has stopped. You took a move back.')).toBeVisible();
  await inspect(ann, 'underlings-stopped');
  await button(ann, 'OK').tap();
  await expect(banner(ann, 'stopped')).toBeHidden();
});

test('placements are put in order while waiting, and can be withdrawn', async ({ visitor }) => {
  const [ann, bob] = [await visitor('Ann', phone), await visitor('Bob')];
  const id = await seat([ann, bob], 'underlings');
  const canFill = (view) =>
    ownEggs(view, 0).some((slot) =>
      view.ground[slot].spaces.some(
        ({ color, elements }) => !elements.length && view.players[0].elements[color] > 0,
      ),
    );
  await playUntil(
    [ann, bob],
    id,
    (view) =>
      view.phase === 'move' &&
      view.decision.seat === 1 &&
      canFill(view) &&
      ownEggs(view, 0).length === 1,
  );
  await ann.goto(`/t/${id}`);
  await button(ann, 'Orders').tap();
  await dialog(ann).getByText('Placing', { exact: true }).tap();

  await dialog(ann)
    .getByRole('button', { name: /on space/ })
    .first()
    .tap();
  await inspect(ann, 'underlings-placements');
  await dialog(ann)
    .getByRole('group', { name: /^Place these/ })
    .getByRole('button', { name: 'Give order' })
    .tap();

  await expect
    .poll(async () => (await truth(ann)).orders.standing)
    .toMatchObject([{ type: 'place', placements: [{}] }]);
  await dialog(ann)
    .getByRole('button', { name: /^Withdraw: Place/ })
    .tap();
  await expect(dialog(ann)).toContainText('None yet.');
});

test('a visit shows what was missed, replays it, and leads to the next game', async ({
  visitor,
}) => {
  const [ann, bob] = [await visitor('Ann', phone), await visitor('Bob')];
  const [id, later, sooner] = [
    await seat([ann, bob], 'underlings', byPost),
    await seat([ann, bob], 'underlings', { clock: { kind: 'correspondence', days: 7 } }),
    await seat([ann, bob], 'underlings', { clock: { kind: 'correspondence', days: 1 } }),
  ];
  for (const other of [later, sooner])
    await playUntil([ann, bob], other, ({ decision }) => decision.seat === 0);
  await playUntil(
    [ann, bob],
    id,
    ({ round, decision }) => round > 1 && decision.seat === 1 && decision.kind === 'move',
  );
  await playUntil([ann, bob], id, ({ decision }) => decision.seat === 0);
  const { seq, lastOwnMove } = await truth(ann, id);

  await ann.goto(`/t/${id}`);
  await expect(
    banner(ann, new RegExp(`^${seq - lastOwnMove} moves? since your last`)),
  ).toBeVisible();
  await expect(board(ann).locator('[data-touched]').first()).toBeVisible();
  await expect(log(ann)).toContainText('Since your last move');

  await log(ann).getByRole('button', { name: 'Replay' }).tap();
  await expect(ann.getByText(/^Replaying/)).toBeVisible();
  await expect(board(ann).locator('[data-legal]')).toHaveCount(0);
  await expect(ann.getByText(/^Replaying/)).toBeHidden({ timeout: 30_000 });
  await atStep(ann, seq);
  await inspect(ann, 'underlings-missed');

  while ((await truth(ann)).decision) {
    await expect(board(ann).locator('[data-legal]').first()).toBeVisible();
    const { seq: before } = await truth(ann);
    await board(ann).locator('[data-offers] [data-legal]').last().tap();
    await atStep(ann, before + 1);
  }
  await expect(banner(ann, '2 games wait.')).toBeVisible();
  await inspect(ann, 'underlings-next-game');
  await button(ann, 'Next game').tap();
  await expect(ann).toHaveURL(`/t/${sooner}`);
});

test('a note is kept, even if the network drops as it is saved', async ({ visitor }) => {
  const ann = await visitor('Ann', phone);
  await ann.goto(`/t/${await seat([ann], 'underlings', { seats: ['me', 'bot:easy'] })}`);
  const openNote = async () => {
    await button(ann, 'More').tap();
    await button(ann, 'My notes').tap();
    await expect(dialog(ann).getByRole('textbox')).toBeEditable();
  };
  await openNote();
  await dialog(ann).getByRole('textbox').fill('Go for <cool>\ndragons');

  await ann.route('**/note?*', (route) => route.abort(), { times: 1 });
  await button(ann, 'Close').tap();
  await expect(button(ann, 'Close without saving')).toBeVisible();
  await button(ann, 'Save').tap();
  await expect(dialog(ann)).toBeHidden();

  await ann.reload();
  await openNote();
  await expect(dialog(ann).getByRole('textbox')).toHaveValue('Go for <cool>\ndragons');
});

test('the bots keep the pace that was chosen, at the next table too', async ({ visitor }) => {
  const ann = await visitor('Ann', phone);
  const sitDown = async () =>
    ann.goto(`/t/${await seat([ann], 'underlings', { seats: ['me', 'bot:easy'] })}`);
  await sitDown();
  await button(ann, 'More').tap();
  await dialog(ann).getByText('Fast').tap();
  await inspect(ann, 'underlings-pace');
  await expect.poll(async () => (await truth(ann)).pace).toBe('fast');

  await sitDown();

  await expect.poll(async () => (await truth(ann)).pace).toBe('fast');
});
