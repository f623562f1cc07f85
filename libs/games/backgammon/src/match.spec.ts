import { firstStep } from '@turnstone/engine';
import { act, given, loaded } from '../test/given';
import { backgammon, rules } from '.';

const typesOf = (state) => rules.actions(state, rules.toAct(state)[0]).map(({ type }) => type);
const concede = (win) => ({ type: 'concede', win });
const closedBoard = { 24: 2, 23: 2, 22: 2, 21: 2, 20: 2, 19: 2, 10: 3 };

it('starts with a die each, thrown until they differ, and the higher plays both', () => {
  const { state, announcements } = firstStep(backgammon, 2, loaded(4, 4, 3, 5));

  expect(announcements.slice(1).map(({ event }) => event)).toEqual([
    { type: 'opened', dice: [4, 4], seat: null },
    { type: 'opened', dice: [3, 5], seat: 1 },
  ]);
  expect(rules.view(state, 1)).toMatchObject({
    phase: 'play',
    toAct: [1],
    dice: [5, 3],
    pips: [167, 167],
  });
});

it('sends a hit checker to the bar, and throws nothing ahead of a cube decision', () => {
  const { state, revealed } = act(
    given({ own: { 13: 1 }, other: { 8: 1 }, dice: [5, 1] }),
    '13/8*/7',
  );

  expect([state.board[1][25], state.dice, revealed]).toEqual([1, null, false]);
  expect(typesOf(state).slice(0, 2)).toEqual(['roll', 'double']);
});

it('throws for a player who can’t double, and passes a blocked throw', () => {
  const before = given({
    own: { 25: 1 },
    other: closedBoard,
    cube: { value: 2, owner: 1 },
    turn: 1,
    dice: [2, 1],
  });

  const { state, events } = act(before, '15/12', 6, 6);

  expect(events[1]).toEqual({ type: 'rolled', seat: 0, dice: [6, 6], blocked: true });
  expect(state).toMatchObject({
    turn: 1,
    dice: null,
    recent: [{ seat: 1 }, { seat: 0, steps: [] }],
  });
});

it('counts a roll and its play as one turn, but not a blocked roll', () => {
  const goesOn = (state) => rules.continuesTurn({ type: 'roll' }, act(state, 'roll', 2, 1).state);

  expect([given(), given({ own: { 25: 1 }, other: closedBoard })].map(goesOn)).toEqual([
    true,
    false,
  ]);
});

it.each([
  ['a single game', { 3: 14 }, 1],
  ['a gammon', { 7: 15 }, 2],
  ['a backgammon, in the winner’s home', { 6: 1, 20: 14 }, 3],
  ['a backgammon, on the bar', { bar: 1, 20: 14 }, 3],
])('scores %s, times the cube', (_, other, win) => {
  const before = given({ own: { 1: 1 }, other, dice: [2, 1], cube: { value: 2, owner: 1 } });

  const { state } = act(before, '1/off', 1, 2);

  expect(state.results).toEqual([{ winner: 0, by: 'bearing-off', win, cube: 2, points: 2 * win }]);
  expect(state).toMatchObject({ score: [2 * win, 0], cube: { value: 1, owner: null }, turn: 1 });
});

it('ends at the match’s length, with all the points won', () => {
  const { state } = act(
    given({ own: { 1: 1 }, other: { 7: 15 }, dice: [2, 1], score: [6, 4] }),
    '1/off',
  );

  expect(rules.outcome(state).standings).toEqual([
    { rank: 1, score: 8 },
    { rank: 2, score: 4 },
  ]);
});

describe('the cube', () => {
  const offered = act(given({ cube: { value: 2, owner: 0 } }), 'double').state;

  it('is taken at twice its value, and the doubler’s dice are thrown', () => {
    expect(typesOf(offered)).toEqual(['take', 'drop']);
    expect(act(offered, 'take', 1, 6).state).toMatchObject({
      cube: { value: 4, owner: 1 },
      turn: 0,
      dice: [6, 1],
    });
  });

  it('is dropped at its old value', () => {
    expect(act(offered, 'drop', 1, 6).state.score).toEqual([2, 0]);
  });

  it.each([
    ['no-cube', { withCube: false }],
    ['not-your-cube', { cube: { value: 2, owner: 1 } }],
    ['crawford-game', { crawford: true, score: [0, 6] }],
    ['dead-cube', { cube: { value: 2, owner: 0 }, score: [5, 0] }],
    ['dead-cube', { length: 1 }],
    ['must-play', {}],
  ])('can’t be turned: %s', (refusal, position) => {
    expect(act(given({ dice: [2, 1], ...position }), 'double')).toEqual({ refusal });
  });

  it('rests for the one game after somebody first needs one point', () => {
    let state = given({ score: [5, 4] });
    const crawfords = [1, 0, 0].map((loser) => {
      const offer = act({ ...state, turn: loser }, concede(1)).state;
      ({ state } = act(offer, 'accept', 2, 1));
      return [state.score, state.crawford];
    });

    expect(crawfords).toEqual([
      [[6, 4], true],
      [[6, 5], false],
      [[6, 6], false],
    ]);
  });
});

describe('a concession', () => {
  it('gives up what was offered, times the cube', () => {
    const { state } = act(given({ cube: { value: 2, owner: 0 } }), concede(2));

    expect(act(state, 'accept', 2, 1).state.score).toEqual([0, 4]);
  });

  it('leaves the turn as it was if it is declined, and must then be raised', () => {
    const before = given({ dice: [6, 5] });
    const { state } = act(act(before, concede(2)).state, 'decline');

    expect(state).toEqual({ ...before, declined: 2 });
    expect([1, 2, 3, '3'].map((win) => act(state, concede(win)).refusal)).toEqual([
      'concession-declined',
      'concession-declined',
      undefined,
      'no-such-concession',
    ]);
    expect(act(state, '24/13').state.declined).toBe(0);
  });
});

// GNU Backgammon 1.07 printed these. `npm run referee` compares many more.
it('has the IDs that GNU Backgammon gives', () => {
  let state = given({ length: 3, turn: 1, dice: [5, 3] });
  const ids = [
    ['8/3 6/3'],
    ['double'],
    ['take', 1, 2],
    [concede(2)],
    ['decline'],
    [concede(3)],
    ['accept'],
  ].map(([action, ...dice]) => {
    ({ state } = act(state, action, ...dice));
    return rules.view(state, 'spectator').matchId;
  });

  expect(rules.view(state, 0).positionId).toBe('jGfwATDgc/ABMA');
  expect(ids).toEqual([
    'MAFgAAAAAAAE',
    'MBlgAAAAAAAE',
    'EQFlAAAAAAAE',
    'EUllAAAAAAAE',
    'EQFlAAAAAAAE',
    'EWllAAAAAAAE',
    'EWtlAAAAMAAE',
  ]);
});

it.each([
  [{ board: [given().board[0].with(6, 4), given().board[1]] }, 'a side has 14 checkers'],
  [{ own: { 12: 1 } }, "both sides are on the first seat's point 12"],
  [{ score: [1, 0] }, 'the score is not the sum of the games'],
  [{ withCube: false }, 'a turn is empty'],
])('audits a state that no game reaches (%#)', (position, fault) => {
  expect(backgammon.audit(given(position))).toBe(fault);
});
