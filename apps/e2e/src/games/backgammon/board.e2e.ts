import { backgammon, BAR, legalPlays, positionIdOf, startingBoard } from '@turnstone/backgammon';
import { seededRandom } from '@turnstone/engine';
import { api, expect, onPhone, pauseTime, test } from '../../support/fixtures';
import { inspect, inspectDialog } from '../../support/inspect';
import { expectInSight, larger, sideways, upright } from '../../support/screens';
import { stage } from '../../support/staging';
import {
  anyMove,
  atStep,
  board,
  button,
  log,
  prompt,
  seqOf,
  tableIdOf,
  truth,
} from '../../support/table';
import { phoneOf, tapTwice } from '../../support/taps';

const spot = (page, point) => page.locator(`[data-spot="${point}"]`);
const holds = (page, point, what) => expect(spot(page, point)).toHaveAccessibleName(what);

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Ends each match at once, so that a search for an opening throw needs no moves. */
const conceding = (game, state, seat) =>
  state.offer ? { type: 'accept' } : game.actions(state, seat).at(-1);

test('two at one screen tap, drag, take back, double and concede', async ({ site, visitor }) => {
  const page = await phoneOf(visitor, 'Host');
  const wanted = ({ turn, dice }) => turn === 0 && String(dice) === '3,1';
  await stage(site, page, { game: backgammon, choose: conceding, wanted });
  const menu = board(page).getByRole('button', { name: 'Board settings' });

  await test.step('a tap moves by the first die, and nothing is sent before Confirm', async () => {
    await spot(page, 8).tap();
    await holds(page, 5, /^Point 5: Ann, 1\./);
    await button(page, 'Take back').tap();
    await page.getByRole('button', { name: 'Swap them' }).tap();
    await spot(page, 8).tap();
    await holds(page, 7, /^Point 7: Ann, 1\./);
    await expectInSight(
      page,
      'backgammon',
      [...upright, ...sideways, ...larger],
      ['[data-undo]', '[data-dice]'],
    );
    await page.setViewportSize(onPhone.viewport);
    await spot(page, 7).press('Backspace');
    await holds(page, 7, 'Point 7: empty.');
  });

  await test.step('a drag shows its landings, and may use both dice', async () => {
    await page.mouse.move(...(await middleOf(spot(page, 24))));
    await page.mouse.down();
    await page.mouse.move(...(await middleOf(spot(page, 20))), { steps: 3 });
    await expect(page.locator('[data-landing]')).toHaveText(['1', '3', '4']);
    await page.mouse.up();
    await holds(page, 20, 'Point 20: Ann, 1.');
    await inspect(page, 'a play of backgammon');
    expect((await truth(page)).view.board).toEqual(startingBoard);
  });

  await test.step('a double tap on Confirm doesn’t roll, and the board stays put', async () => {
    const home = await middleOf(spot(page, 1));
    await tapTwice(page, button(page, 'Confirm'), () => expect(button(page, 'Roll')).toBeVisible());
    await expect(log(page)).toContainText('Ann plays 24/20.');
    expect(await middleOf(spot(page, 24))).toEqual(home);
  });

  await test.step('a dropped double ends the game, which stays on show', async () => {
    await button(page, 'Double').press('Enter');
    await expect(page.getByRole('img', { name: 'Bob offers the cube at 2' })).toBeVisible();
    await pauseTime(page);
    await button(page, 'Drop').press('Enter');
    await expect(page.locator('[data-result]')).toHaveText('Bob wins 1 pointDouble dropped');
    await expect(page.getByRole('img', { name: /^Ann: 0 points, 163 pips/ })).toBeVisible();
    await expect(button(page, 'Next game')).toHaveAttribute('data-legal');
    await page.clock.runFor(6000);
    await page.clock.resume();
    await expect(page.getByRole('img', { name: /^Bob: 1 point, 167 pips/ })).toBeVisible();
    await button(page, 'Next game').press('Enter');
    await expect(page.locator('[data-result]')).toBeHidden();
  });

  await test.step('the menu has the IDs, and settings that are remembered', async () => {
    await inspectDialog(page, menu, 'backgammon’s menu');
    await menu.press('Enter');
    await page.context().grantPermissions(['clipboard-read']);
    await button(page, 'Copy both').click();
    const { matchId } = (await truth(page)).view;
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `${positionIdOf(startingBoard, 0)}:${matchId}`,
    );
    await page.getByLabel('Clockwise', { exact: true }).check();
    await page.getByLabel('Shows where it can land').check();
    await page.reload();
    await button(page, 'Next game').press('Enter');
    const [annsHome] = await middleOf(page.locator('[data-checker="0-6-0"]'));
    expect(annsHome).toBeGreaterThan(onPhone.viewport.width / 2);

    await spot(page, 13).tap();
    await expect(spot(page, 13)).toHaveAttribute('aria-pressed', 'true');
    await page.getByRole('button', { name: 'Land here' }).first().tap();
    await holds(page, 13, /, 4\./);
  });

  await test.step('a concession is offered, declined and raised', async () => {
    for (const [offer, answer] of [
      ['Offer a single game: 1 point', 'Play on'],
      ['Offer a backgammon: 3 points', 'Accept 3 points'],
    ]) {
      await menu.press('Enter');
      await button(page, 'Concede this game…').press('Enter');
      await button(page, offer).press('Enter');
      await expect(prompt(page)).toContainText('Accept?');
      await button(board(page), answer).press('Enter');
      await expect(prompt(page)).not.toContainText('Accept?');
    }
    await expect(page.getByRole('dialog').getByRole('listitem').last()).toContainText(
      'Backgammon, conceded',
    );
  });
});

test('a forced play takes one tap, and a blocked throw stays to be read', async ({
  site,
  visitor,
}) => {
  const page = await phoneOf(visitor, 'Host');
  const playing = (game, state, seat, random) =>
    anyMove({ actions: game.actions(state, seat) }, random);
  const wanted = (state) => legalPlays(state).length === 1 && state.board[state.turn][BAR] > 0;
  await stage(site, page, { game: backgammon, options: { length: 1 }, choose: playing, wanted });
  const seq = await seqOf(page);

  await pauseTime(page);
  await page.getByRole('button', { name: /^Forced play/ }).tap();
  await atStep(page, seq + 1);

  const random = seededRandom(1);
  const path = `/api/tables/${tableIdOf(page)}`;
  for (let table = await truth(page); table.view.recent.length < 2; table = await truth(page)) {
    // The page fetches the table again for each player, and shows no events of a step that comes meanwhile.
    await atStep(page, table.seq);
    await expect(page.locator('[data-legal]').first()).toBeAttached();
    const { decision } = await api(page, `GET ${path}?seat=${table.toAct[0]}`);
    const move = {
      commandId: decision.id,
      decisionId: decision.id,
      action: anyMove(decision, random),
    };
    await api(page, `POST ${path}/moves`, move);
  }
  const notice = board(page).getByText('can’t move').first();
  await expect(notice).toBeVisible();
  await page.clock.runFor(2500);
  await expect(notice).toBeVisible();
  await page.clock.resume();
  await expect(notice).toBeHidden();
});
