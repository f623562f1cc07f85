import { act, given } from '../test/given';
import { writeMat } from './mat';

const told = (more) =>
  writeMat({
    names: ['Ann', 'Bob'],
    date: '2030-01-31',
    start: null,
    events: [],
    end: given(),
    forfeit: null,
    standIns: [],
    ...more,
  });
const started = { type: 'game-started', game: 1, score: [0, 0], crawford: false };

it('writes a match in two columns', () => {
  let state = given({ length: 3, turn: 1, dice: [6, 4] });
  const events = [started];
  for (const [action, ...dice] of [
    ['24/14'],
    ['roll', 2, 1],
    ['13/11*/10'],
    ['double'],
    ['take', 6, 6],
    ['double'],
    ['drop', 3, 1],
    [{ type: 'concede', win: 3 }],
    ['accept'],
  ]) {
    const step = act(state, action, ...dice);
    events.push(...step.events);
    ({ state } = step);
  }

  expect(told({ events, end: state })).toBe(`; [Player 1 "Ann"]
; [Player 2 "Bob"]
; [EventDate "2030.01.31"]
; [Variation "Backgammon"]
; [Crawford "On"]

 3 point match

 Game 1
 Ann : 0                         Bob : 0
  1)                             64: 24/18 18/14
  2) 21: 13/11* 11/10             Doubles => 2
  3)  Takes                      66:
  4)  Doubles => 4                Drops
      Wins 2 points

 Game 2
 Ann : 2                         Bob : 0
  1) 31:                          Wins 3 points and the match
`);
});

it('sets up the position that a match was played on from', () => {
  const results = [{ winner: 1, points: 2 }];
  const start = given({
    own: { 25: 1, 6: 2 },
    other: { bar: 2, 24: 3 },
    cube: { value: 4, owner: 0 },
    results,
    score: [0, 2],
  });

  expect(told({ start, end: start }).split('\n').slice(-6)).toEqual([
    '                                  Wins 2 points',
    '',
    ' Game 2',
    ' Ann : 0                         Bob : 2',
    '; Set Pos=b-----B-----------------cA/-2',
    '',
  ]);
});

it.each([
  [
    { forfeit: { by: 'time', losers: [1] } },
    /; Bob lost the match on time\..*\n {6}Wins 7 points and the match\n$/s,
  ],
  [
    { standIns: [0] },
    /; A bot made some of the moves of Ann\.\n; The match was not played to its end\./,
  ],
  [{ end: given({ withCube: false }) }, /\[CubeLimit "1"\]/],
])('says what its moves can’t (%#)', (more, said) => {
  expect(told({ events: [started], ...more })).toMatch(said);
});

it.each([
  [
    ['Zoë  Müller', 'a: 3, (b)'],
    ['Zoë Müller', 'a 3 b'],
  ],
  [
    ['Good Game', 'Bob'],
    ['Good Game_', 'Bob'],
  ],
  [
    ['x\n Game 9"]', '🎲'],
    ['x Game_9', 'Player 2'],
  ],
  [
    ['双'.repeat(40), 'Bob'],
    ['双'.repeat(9), 'Bob'],
  ],
  [
    ['Bot hard', 'Bot hard'],
    ['Bot hard_1', 'Bot hard_2'],
  ],
])('makes the names %j safe', (names, safe) => {
  const heading = told({ names, events: [started] })
    .split('\n')
    .at(-2);

  expect(
    heading
      .split(' : 0')
      .slice(0, 2)
      .map((name) => name.trim()),
  ).toEqual(safe);
});
