import { given, playsOf } from '../test/given';
import { boardAfter, draftOf, legalPlays, notationOf } from '.';

const away = { 19: 2 };

it.each([
  ['a closed point can’t be landed on', { 13: 1 }, { 8: 2 }, [5, 1], ['13/7']],
  ['nor touched down on', { 13: 1 }, { 8: 2, 12: 2 }, [5, 1], []],
  ['a lone checker is hit, or passed by', { 13: 1 }, { 8: 1 }, [5, 1], ['13/7', '13/8*/7']],
  ['a double is played four times', { 13: 1 }, away, [2, 2], ['13/5']],
  ['or as often as it can be', { 13: 2 }, { 7: 2 }, [3, 3], ['13/10(2)']],
  ['the bar comes first', { 25: 1, 8: 1 }, away, [6, 2], ['bar/17', 'bar/23 8/2']],
  ['nothing else moves while a checker is on it', { 25: 2, 8: 1 }, away, [6, 2], ['bar/23']],
  [
    'both dice are played if they can be',
    { 24: 1, 9: 1 },
    { 18: 2, 17: 2, 2: 2 },
    [6, 1],
    ['24/23 9/3'],
  ],
  ['the higher, if either can but not both', { 13: 1 }, { 2: 2 }, [6, 5], ['13/7']],
  ['the lower, if only it can', { 13: 1 }, { 2: 2, 7: 2 }, [6, 5], ['13/8']],
  ['nothing is borne off until all are home', { 12: 1, 2: 1 }, away, [2, 1], ['12/10 2/1', '12/9']],
  [
    'the last checker home lets the other die bear off',
    { 7: 1, 2: 1 },
    { 4: 2, 1: 2 },
    [2, 1],
    ['7/6 2/off'],
  ],
  [
    'a higher number bears off from the highest point',
    { 4: 1, 3: 1, 1: 1 },
    away,
    [6, 5],
    ['4/off 3/off'],
  ],
  ['but not while a higher checker is stuck', { 6: 1, 2: 1 }, { 1: 2 }, [5, 5], []],
  ['the lower die may be played first', { 6: 1, 2: 1 }, away, [6, 1], ['6/off', '6/off 2/1']],
])('%s', (_, own, other, dice, plays) => {
  expect(playsOf(given({ own, other, dice }))).toEqual(plays);
});

it('offers 447 different plays for the 21 opening throws', () => {
  const ends = [];
  for (let high = 1; high <= 6; high++) {
    for (let low = 1; low <= high; low++) {
      const state = given({ dice: [high, low] });
      ends.push(
        ...legalPlays(state).map(
          ({ steps }) => `${high}${low} ${boardAfter(state.board, 0, steps)}`,
        ),
      );
    }
  }

  expect([ends.length, new Set(ends).size]).toEqual([447, 447]);
});

it.each([
  ['24/18*/13', '18/13 24/18*'],
  ['bar/22 6/off', '6/0 25/22'],
  ['8/5(2) 6/3*(2)', '6/3* 8/5 6/3 8/5'],
  ['13/7(2)', '13/10 10/7 13/10 10/7'],
  ['13/7 13/10*', '13/10* 10/7 13/10'],
  ['13/10*/7 13/7', '13/10* 10/7 13/10 10/7'],
])('writes %s', (notation, moves) => {
  const steps = moves.split(' ').map((move) => {
    const [from, to] = move.split('/').map((place) => parseInt(place));
    return { from, to, die: from - to, hit: move.endsWith('*') };
  });

  expect(notationOf(steps)).toBe(notation);
});

describe('a play that is made a checker at a time', () => {
  const nextOf = (draft) => draft.next.map(({ from, to }) => `${from}/${to}`);

  it.each([[[3, 1]], [[6, 5]], [[4, 4]]])('reaches every play of %j, and no dead end', (dice) => {
    const state = given({ dice });
    const reached = new Set();
    const follow = (steps) => {
      const { next, play, board } = draftOf(state, steps);
      for (const step of next) follow([...steps, step]);
      if (next.length > 0) return;
      expect(boardAfter(state.board, 0, play.steps)).toEqual(board);
      reached.add(notationOf(play.steps));
    };

    follow([]);

    expect([...reached].sort()).toEqual(playsOf(state));
  });

  it('offers no step that would waste a die', () => {
    const state = given({ own: { 24: 1, 9: 1 }, other: { 18: 2, 17: 2, 2: 2 }, dice: [6, 1] });
    const draft = draftOf(state);

    expect(nextOf(draft)).toEqual(['9/3', '24/23']);
    expect(draftOf(state, [draft.next[0]])).toMatchObject({ diceLeft: [1], play: undefined });
  });

  it('lets the last checker go off with one die', () => {
    const state = given({ own: { 6: 1 }, other: away, dice: [6, 1] });

    expect(draftOf(state, [draftOf(state).next[0]]).play).toEqual(legalPlays(state)[0]);
  });
});
