import { firstStep, nextStep, range, seededRandom } from '@turnstone/engine';
import { backgammon, boardAfter, notationOf, sideWith, startingBoard } from '..';
import { expert } from './expert';
import { UNLIMITED } from './lookahead';
import { beforeCrawford } from './match-equity';

const LEVELS = ['easy', 'normal', 'hard'];
const start = firstStep(backgammon, 2, seededRandom(1), { length: 7 }).state;

/** Seat 0 is on turn in a match to 7. */
const given = ({ own, other, ...rest }) =>
  backgammon.view(
    {
      ...start,
      turn: 0,
      dice: null,
      board: own ? [sideWith(own), sideWith(other)] : startingBoard,
      ...rest,
    },
    'spectator',
  );

const choice = (view, level = 'hard', budget = UNLIMITED, seed = 1) =>
  expert.choose(view, view.toAct[0], level, seededRandom(seed), budget);

const playOf = (view, notation) =>
  backgammon.actions(view, 0).find(({ steps }) => steps && notationOf(steps) === notation);

const DOUBLE = { type: 'double' };

describe('hard', () => {
  it.each([
    [[3, 1], '8/5 6/5'],
    [[4, 2], '8/4 6/4'],
    [[6, 1], '13/7 8/7'],
    [[6, 5], '24/13'],
  ])('opens %j with %s', (dice, notation) => {
    expect(notationOf(choice(given({ dice })).steps)).toBe(notation);
  });

  it('stops looking ahead once its budget is spent, and still plays sensibly', () => {
    const view = given({ dice: [4, 3] });
    const playoutsWithin = (most) => {
      const budget = { spent: 0, playouts: 0 };
      budget.countPlayout = () => (budget.spent = ++budget.playouts / most);
      expect(notationOf(choice(view, 'hard', budget).steps)).toMatch(
        /^(24|13).* (24|13)|^13.*\(2\)/,
      );
      return budget.playouts;
    };

    expect([1, 12].map(playoutsWithin)).toEqual([1, 12]);
    expect(playoutsWithin(1000)).toBeGreaterThan(12);
  });

  // On the last throw, these get off with 17, 23 and 29 of the 36.
  it.each([
    [{ 4: 1, 3: 1 }, 'roll', 'take'],
    [{ 4: 1, 2: 1 }, 'double', 'take'],
    [{ 4: 1, 1: 1 }, 'double', 'drop'],
  ])('knows the cube with %j left: %s, %s', (own, action, answer) => {
    const race = { own, other: { 1: 1 } };

    expect(choice(given(race)).type).toBe(action);
    expect(choice(given({ ...race, offer: DOUBLE })).type).toBe(answer);
  });
});

describe.each(LEVELS)('%s', (level) => {
  it('keeps the cube at the start, but doubles at once when behind after the Crawford game', () => {
    const doubles = (score) =>
      range(5).filter((seed) => choice(given({ score }), level, UNLIMITED, seed).type === 'double');

    expect(doubles([0, 0])).toEqual([]);
    expect(doubles([2, 6])).toHaveLength(5);
  });

  it('takes a hopeless double only if dropping would lose the match', () => {
    const hopeless = { own: { 2: 1, 1: 2 }, other: { 1: 4 }, offer: DOUBLE };
    const owned = { ...hopeless, cube: { value: 2, owner: 0 } };

    expect(choice(given(owned), level).type).toBe('drop');
    expect(choice(given({ ...owned, score: [5, 0] }), level).type).toBe('take');
  });

  it.each([
    ['a game that no gammon can come of', { own: { 6: 14 }, other: { 1: 2 } }, 1, 'accept'],
    ['a game, when a gammon is sure', { own: { 12: 15 }, other: { 1: 2 } }, 1, 'decline'],
    ['that gammon', { own: { 12: 15 }, other: { 1: 2 } }, 2, 'accept'],
    [
      'a game that wins the match',
      { own: { 12: 15 }, other: { 1: 2 }, score: [0, 6] },
      1,
      'accept',
    ],
    ['a game that has only begun', { dice: [3, 1] }, 1, 'accept'],
  ])('answers the concession of %s', (_, position, win, answer) => {
    const view = given({ ...position, offer: { type: 'concession', win } });

    expect(choice(view, level).type).toBe(answer);
  });

  it('bears off two checkers in a race that it can’t lose', () => {
    const view = given({ own: { 6: 1, 5: 1, 2: 2, 1: 2 }, other: { 6: 14 }, dice: [2, 1] });

    expect(boardAfter(view.board, 0, choice(view, level).steps)[0][0]).toBe(11);
  });
});

describe('the review of a concession', () => {
  const betterThan = (action, position) =>
    expert.assess(given(position), action.type === 'accept' ? 1 : 0, action)?.better;
  const gammoned = { own: { 18: 15 }, other: { 1: 2 } };
  const offered = (win) => ({ ...gammoned, offer: { type: 'concession', win } });

  it('finds an even game that was given up, and a gammon that was let off', () => {
    expect(betterThan({ type: 'concede', win: 1 }, {})).toEqual({ type: 'roll' });
    expect(betterThan({ type: 'accept' }, offered(1))).toEqual({ type: 'decline' });
  });

  it('finds nothing in one that is worth what the game is', () => {
    expect(betterThan({ type: 'concede', win: 2 }, gammoned)).toBeUndefined();
    expect(betterThan({ type: 'accept' }, offered(2))).toBeUndefined();
  });
});

describe('the match equity table', () => {
  it('gives what the Crawford game at 2-away must: a gammon, or a win and the next game', () => {
    expect(beforeCrawford(2, 1)).toBeCloseTo(0.14 + 0.36 * 0.5, 1);
    expect(beforeCrawford(2, 1) + beforeCrawford(1, 2)).toBeCloseTo(1);
  });

  it('makes every point worth something', () => {
    for (const mine of range(11)) {
      for (const theirs of range(11)) {
        expect(beforeCrawford(mine, theirs + 1)).toBeGreaterThan(
          beforeCrawford(mine + 1, theirs + 1),
        );
      }
    }
  });
});

describe('a review', () => {
  it('says what a play lost, and which was better', () => {
    const view = given({ dice: [3, 1] });
    const better = playOf(view, '8/5 6/5');
    const { equity, cost, ...rest } = expert.assess(view, 0, playOf(view, '6/2'));

    expect(expert.assess(view, 0, better)).toEqual({ equity: 0, cost: 0 });
    expect(rest).toEqual({ better });
    expect(equity).toBeGreaterThan(0.16);
    expect(cost / equity).toBeCloseTo(beforeCrawford(6, 7) - 0.5);
  });

  it('rates the cube, but neither a forced play nor a throw that needed no thought', () => {
    const forced = given({ own: { 6: 2 }, other: { 1: 1 }, dice: [6, 6] });
    const dropped = expert.assess(given({ offer: DOUBLE }), 1, { type: 'drop' });

    expect(dropped.better).toEqual({ type: 'take' });
    expect(dropped.equity).toBeGreaterThan(1);
    expect(expert.assess(given({}), 0, DOUBLE).better).toEqual({ type: 'roll' });
    expect(expert.assess(given({}), 0, { type: 'roll' })).toBeUndefined();
    expect(expert.assess(forced, 0, choice(forced))).toBeUndefined();
  });

  it('finds that the luck of all 36 throws cancels out', () => {
    const view = given({ own: { 4: 1, 3: 1 }, other: { 1: 1 }, score: [6, 6] });
    const luckOf = (dice) => expert.luck(view, [{ type: 'rolled', seat: 0, dice }]);
    const all = range(36).map((n) => luckOf([(n % 6) + 1, Math.floor(n / 6) + 1])[0]);

    expect(luckOf([6, 6])).toEqual([expect.closeTo(19 / 36, 1), expect.closeTo(-19 / 36, 1)]);
    expect(all.reduce((sum, luck) => sum + luck)).toBeCloseTo(0, 5);
  });

  it('explains a match’s result by luck alone, when nobody errs much', () => {
    const [dice, whims] = [seededRandom(2), seededRandom(3)];
    let step = firstStep(backgammon, 2, dice, { length: 3 });
    let [before, luck] = [step.state, 0];
    for (;;) {
      const events = step.announcements.map(({ event }) => event);
      luck += expert.luck(before, events)[0];
      before = backgammon.view(step.state, 'spectator');
      if (before.phase === 'over') break;
      const action = expert.choose(before, before.toAct[0], 'hard', whims, { spent: 1 });
      step = nextStep(backgammon, step.state, before.toAct[0], action, dice);
    }

    expect(Math.abs(0.5 + luck - expert.chances(before)[0])).toBeLessThan(0.2);
  });
});
