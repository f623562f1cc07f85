import { seededRandom } from '@turnstone/engine';
import { claimantOf, openingOf, underlings } from '@turnstone/underlings';
import { api, expect, test } from '../../support/fixtures';
import { stage } from '../../support/staging';
import { atStep, board, log, play, seqOf, sitDown, truth } from '../../support/table';
import { likeliest, openWhen } from './purposeful';

const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const IN_FRONT = ':is([role=dialog], body:not(:has([role=dialog])))';
const piece = (page, spot) => board(page).locator(`button[data-spot="${spot}"]`);

/** A person takes the first of an egg's spaces that are alike. */
function firstAlike({ ground }, action) {
  if (action.type !== 'place') return action;
  const spaces = ground[action.slot].spaces.map((space) => JSON.stringify(space));
  return { ...action, space: spaces.indexOf(spaces[action.space]) };
}

/** What a person would tap for an action, the most direct first, down to what opens its sheet. */
function spotsFor({ players, peek }, action) {
  const { type, slot, space, color, as = color, index, dragon } = action;
  const owner = players.findIndex(({ dragons }) => dragons.includes(dragon));
  return [
    'confirm',
    `offer:${Object.entries(action).sort().join()}`,
    ...({
      pass: ['decline'],
      stop: ['decline'],
      'enter-ring': [`ring:${index}`],
      'enter-tower': ['tower'],
      'choose-dragon': [`dragon:${dragon}`, peek.length > 0 ? 'deck' : `player:${owner}`],
    }[type] ?? [`color:${as}`, `space:${slot}:${space}`, `slot:${slot}`, `stored:0:${color}`]),
  ];
}

test('a purposeful game for two takes at most 1.2 taps for each decision', async ({ visitor }) => {
  const page = await visitor('Ann', phone);
  const id = await sitDown([page], 'underlings', { seats: ['me', 'bot:easy'] });
  const random = seededRandom(1);
  const decisions = new Map();
  let taps = 0;

  await play([page], {
    async use() {
      const { seq, view } = await truth(page);
      if (!decisions.has(seq)) {
        decisions.set(seq, { view, action: firstAlike(view, likeliest(view, random)) });
      }
      for (const spot of spotsFor(view, decisions.get(seq).action)) {
        const name = `:is([data-spot="${spot}"][data-legal], [data-legal="${spot}"])`;
        const target = page.locator(`${IN_FRONT} ${name}`).last();
        if (!(await target.isVisible())) continue;
        taps++;
        // Touches this quick would be taken for double taps, which no person's are.
        return target.click();
      }
      throw new Error(`Nothing to tap for ${JSON.stringify(decisions.get(seq).action)}`);
    },
  });

  // The taps played what was meant.
  for (const [seq, { view, action }] of decisions) {
    const { events } = openingOf(view, 0, action);
    const { log } = await api(page, `GET /api/tables/${id}/log?seat=0&before=${seq + 2}`);
    expect(log.at(-1).events.slice(0, events.length)).toEqual(events);
  }
  test.info().annotations.push({ type: 'taps', description: `${taps} for ${decisions.size}` });
  expect(decisions.size).toBeGreaterThan(80);
  expect(taps / decisions.size).toBeLessThanOrEqual(1.2);
});

for (const [device, options] of Object.entries({ phone, desktop: {} })) {
  test(`on a ${device}, a card is read without claiming its egg`, async ({ visitor }) => {
    const page = await visitor('Ann', options);
    await openWhen(page, 2, ({ decision }) => decision.kind === 'move');
    const { seq, view } = await truth(page);
    const slot = view.ground.findIndex((_, slot) => claimantOf(view, slot) === undefined);

    await piece(page, `slot:${slot}`).click({ position: { x: 30, y: 12 } });
    await expect(page.getByRole('dialog')).toContainText('Hatched wild');
    expect((await truth(page)).seq).toBe(seq);

    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^Claim/ })
      .click();
    await expect(log(page)).toContainText(`Ann sends a handler to egg ${slot + 1}.`);
  });
}

test('one click puts no element on a rival’s egg, even if only one fits', async ({
  site,
  visitor,
}) => {
  const lone = (state) => {
    const seat = state.decision?.seat;
    if (state.decision?.kind !== 'place') return undefined;
    const placements = underlings.actions(state, seat).filter(({ type }) => type === 'place');
    return placements.find(
      ({ slot, space }) =>
        claimantOf(state, slot) === 1 - seat &&
        placements.filter((other) => other.slot === slot && other.space === space).length === 1,
    );
  };
  const page = await visitor('Ann');
  const state = await stage(site, page, { game: underlings, wanted: lone });
  const { slot, space, color } = lone(state);
  const seq = await seqOf(page);
  const target = piece(page, `space:${slot}:${space}`);

  await expect(target).toHaveAttribute('data-quiet');
  await target.click();
  await expect(target).toHaveAttribute('aria-pressed', 'true');
  expect((await truth(page)).seq).toBe(seq);

  await piece(page, `stored:${state.decision.seat}:${color}`).click();
  await atStep(page, seq + 1);
});

test('from a page just opened, the last of 16 eggs is claimed with three keys', async ({
  visitor,
}) => {
  const page = await visitor('Ann');
  await sitDown([page], 'underlings', {
    seats: ['Ann', 'Bob', 'Cy', 'Di'].map((local) => ({ local })),
  });
  await expect(board(page).locator(':focus')).toBeAttached();

  await page.keyboard.type('16');
  await page.keyboard.press('Enter');

  await expect(log(page)).toContainText('sends a handler to egg 16.');
});

test('staying on an egg takes N and Enter', async ({ visitor }) => {
  const page = await visitor('Ann');
  const onEgg = ({ place, mayMove }) => mayMove && place.at === 'egg';
  await openWhen(
    page,
    2,
    ({ players }) =>
      players[0].handlers.some(onEgg) &&
      players[0].handlers.every((one) => onEgg(one) || !one.mayMove),
  );
  const stays = log(page).getByText('Ann keeps a handler on egg');
  const before = await stays.count();

  await page.keyboard.press('n');
  await page.keyboard.press('Enter');

  await expect(stays).toHaveCount(before + 1);
  await expect(board(page).locator(':focus')).toBeAttached();
});
