import { draftOf, notationOf, rules, sideWith, startingBoard } from '@turnstone/backgammon';
import { playOf, stateWith } from '../guides/positions';
import { routesFrom, shortcutOf, stepsFrom, stepsTowards, whyStuck } from './routes';

/** Seat 0 has `dice` to play, and has made the steps that start from `made` by the first die that fits. */
function making(board, dice, { made = [], firstDie = dice[0] } = {}) {
  const view = rules.view(stateWith(board, dice), 0);
  const after = (steps) => ({ view, steps, draft: draftOf(view, steps), firstDie });
  return made.reduce((now, from) => after([...now.steps, stepsFrom(now, from)[0]]), after([]));
}
const sides = (own, other) => [sideWith(own), sideWith(other)];
const landings = (now, from) =>
  Object.fromEntries([...routesFrom(now, from)].map(([to, way]) => [to, notationOf(way)]));

it('lands a checker by either die, by both, and by a double up to four times', () => {
  expect(Object.keys(landings(making(startingBoard, [6, 5]), 24))).toEqual(['13', '18']);
  expect(Object.keys(landings(making(startingBoard, [2, 2]), 13))).toEqual(['5', '7', '9', '11']);
});

it('goes by the first die where it matters which is played first', () => {
  const board = sides({ 13: 2 }, { 18: 1, 1: 2 });
  expect(landings(making(board, [6, 1]), 13)[6]).toBe('13/7*/6');
  expect(landings(making(board, [6, 1], { firstDie: 1 }), 13)[6]).toBe('13/6');
});

it('follows a suggestion by whichever way the player begins it', () => {
  const rest = (made, firstDie) => {
    const now = making(startingBoard, [4, 2], { made, firstDie });
    const steps = stepsTowards(playOf(now.view, '13/9 9/7'), now);
    return steps && notationOf(steps);
  };
  expect([rest([]), rest([13]), rest([13], 2), rest([13, 9]), rest([8])]).toEqual([
    '13/7',
    '9/7',
    '11/7',
    '',
    undefined,
  ]);
});

it.each([
  ['a forced play', sides({ 25: 1 }, { 6: 2 }), [6, 5], 'forced bar/14'],
  ['two off in a race', sides({ 6: 2, 4: 2, 1: 2 }, { 6: 2 }), [6, 1], 'bearOff 6/off 1/off'],
  ['one off with both dice', sides({ 6: 2, 5: 2 }, { 6: 2 }), [4, 2], 'bearOff 6/off'],
  ['a miss that fills a gap', sides({ 6: 3, 5: 2, 4: 1 }, { 6: 2 }), [6, 2], 'bearOff 6/off 5/3'],
  ['nothing while a hit is possible', sides({ 6: 2, 4: 2, 2: 2 }, { 24: 1 }), [6, 2], undefined],
  ['nothing before all are home', sides({ 8: 1, 6: 2 }, { 6: 2 }), [6, 2], undefined],
])('offers in one tap %s', (_, board, dice, expected) => {
  const shortcut = shortcutOf(making(board, dice));
  expect(shortcut && `${shortcut.kind} ${notationOf(shortcut.play.steps)}`).toBe(expected);
});

it.each([
  ['barFirst', making(sides({ 25: 1, 13: 1 }, { 6: 2 }), [2, 1]), 13],
  ['blocked', making(startingBoard, [5, 5]), 24],
  ['mostDice', making(sides({ 24: 1, 8: 1 }, { 7: 2, 23: 2, 24: 2 }), [6, 1]), 8],
  ['done', making(startingBoard, [3, 1], { made: [8, 6] }), 13],
])('says that a checker is stuck: %s', (reason, now, from) => {
  expect(stepsFrom(now, from)).toEqual([]);
  expect(whyStuck(now, from)).toBe(reason);
});
