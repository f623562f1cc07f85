import { mostAppealing, pick, range, seededRandom, silentTable } from '@turnstone/engine';
import { underlings, type Action, type Phase } from '..';
import { DRAW_RANDOM, ENTER_TOWER, PASS, READY, almostComplete, chooseDragon } from '../../test';
import { claim, colors, enterRing, from, onEgg, onRing, place } from '../../test';
import { rest, stay, take, type Play, type Situation } from '../../test';

function explained(game: Play, played: Action, better: Action) {
  expect(game.actions).toEqual(expect.arrayContaining([played, better]));
  const { code, params } = underlings.explain(game.view(0), 0, played, better) ?? {};
  return { code, ...params };
}

/** The player is on Lusura (three green, two purple, a black), and the rival on Steam Whelp. */
function given(phase: Phase, own: string, rival = '', more: Situation = {}): Play {
  return from(phase, {
    players: [
      { handlers: [onEgg(0), READY, onRing(15)], elements: colors(own) },
      { handlers: [onEgg(1), READY], elements: colors(rival) },
    ],
    ...more,
    ground: {
      0: 'lusura',
      1: 'steam-whelp',
      2: 'void-whelp',
      3: 'storm-whelp',
      4: 'void-drake',
      ...more.ground,
    },
  });
}

describe('placing', () => {
  const [lusura, steam, free] = ['lusura', 'steam-whelp', 'void-whelp'].map((dragon) => ({
    dragon,
  }));
  const nearly = (slot: number, dragon: string) => ({ ground: { [slot]: almostComplete(dragon) } });

  it.each([
    [
      { code: 'hatches-wild', ...free },
      given('place', 'b', '', nearly(2, 'void-whelp')),
      place(2, 0, 'blue'),
      PASS,
    ],
    [
      { code: 'misses-wild-hatching', ...free },
      given('place', 'b', '', nearly(2, 'void-whelp')),
      PASS,
      place(2, 0, 'blue'),
    ],
    [
      { code: 'delays-egg', ...lusura },
      given('place', 'g', '', nearly(0, 'lusura')),
      PASS,
      place(0, 0, 'green'),
    ],
    [
      { code: 'lets-rival-finish', ...free, seat: 1 },
      given('place', 'b', 'p'),
      place(2, 0, 'blue'),
      PASS,
    ],
    [{ code: 'helps-rival', ...steam, seat: 1 }, given('place', 'o'), place(1, 1, 'orange'), PASS],
    [
      { code: 'spares-rival', ...steam, seat: 1 },
      given('place', 'r', 'o'),
      PASS,
      place(1, 1, 'red'),
    ],
    [
      { code: 'leaves-short', ...lusura, color: 'purple', count: 1 },
      given('place', 'gggppk'),
      place(2, 1, 'purple'),
      PASS,
    ],
    [
      { code: 'gives-element-away', ...free, color: 'red' },
      given('place', 'gggppkr'),
      place(2, 1, 'red'),
      PASS,
    ],
    [
      { code: 'misses-placing', ...lusura, color: 'green' },
      given('place', 'g'),
      PASS,
      place(0, 0, 'green'),
    ],
    [{ code: 'spends-too-soon', color: 'green' }, given('place', 'g'), place(0, 0, 'green'), PASS],
  ])('%j', (explanation, game, played, better) => {
    expect(explained(game, played, better)).toEqual(explanation);
  });
});

describe('moving', () => {
  const late = { round: 14 };
  const whelp = { dragon: 'void-whelp' };

  it.each([
    [{ code: 'abandons-egg', dragon: 'lusura' }, given('move', ''), rest(onEgg(0)), stay(onEgg(0))],
    [
      { code: 'clings-to-egg', dragon: 'lusura', count: 5 },
      given('move', 'g'),
      stay(onEgg(0)),
      rest(onEgg(0)),
    ],
    [{ code: 'overreaches', ...whelp, count: 2 }, given('move', ''), claim(2), enterRing(7)],
    [{ code: 'misses-handler', dragon: 'void-drake' }, given('move', ''), claim(2), claim(4)],
    [
      { code: 'slower-egg', dragon: 'void-drake', count: 3, other: 'void-whelp', fewer: 2 },
      given('move', ''),
      claim(4),
      claim(2),
    ],
    [
      { code: 'smaller-dragon', ...whelp, other: 'storm-whelp', points: 3 },
      given('move', ''),
      claim(2),
      claim(3),
    ],
    [
      { code: 'leaves-egg', dragon: 'void-drake', points: 5 },
      given('move', '', '', late),
      stay(READY),
      claim(4),
    ],
    [
      { code: 'leaves-egg-to-rival', ...whelp, seat: 1 },
      given('move', '', 'bp'),
      stay(READY),
      claim(2),
    ],
    [
      { code: 'leaves-short', dragon: 'lusura', color: 'green', count: 2 },
      given('move', 'g'),
      rest(onRing(15)),
      stay(onRing(15)),
    ],
    [{ code: 'needless-color', color: 'white' }, given('move', ''), ENTER_TOWER, stay(READY)],
    [
      { code: 'forgoes-color', color: 'white', count: 5 },
      given('move', ''),
      stay(READY),
      ENTER_TOWER,
    ],
    [{ code: 'ties-up-handler' }, given('move', ''), stay(onRing(15)), rest(onRing(15))],
  ])('%j', (explanation, game, played, better) => {
    expect(explained(game, played, better)).toEqual(explanation);
  });

  it('counts the balance bonus', () => {
    const game = from('move', {
      players: [{ dragons: ['undine-whelp'] }, {}, {}],
      ground: { 0: 'void-whelp', 1: 'steam-whelp' },
    });
    expect(explained(game, claim(0), claim(1))).toEqual({
      code: 'upsets-balance',
      ...whelp,
      other: 'steam-whelp',
      points: 5,
    });
  });
});

it('says what a random draw leaves lacking', () => {
  const game = from('draw', {
    players: [{ handlers: [onEgg(0), onRing(11)] }],
    ground: { 0: 'lusura' },
  });
  expect(explained(game, DRAW_RANDOM, take('black'))).toEqual({
    code: 'leaves-short',
    dragon: 'lusura',
    color: 'black',
    count: 1,
  });
});

it('says when a player gives up the more valuable dragon', () => {
  const players = [{ dragons: ['lusura', 'void-whelp'] }, {}];
  const game = from('move', { players, ground: { 0: 'tyche' } });
  game.state.decision = { kind: 'offer-dragon', seat: 0, dragon: 'tyche', partner: 1 };
  expect(explained(game, chooseDragon('lusura'), chooseDragon('void-whelp'))).toEqual({
    code: 'gives-more',
    dragon: 'lusura',
    other: 'void-whelp',
    points: 11,
  });
});

it('has a reason for most careless moves, and fails on none', () => {
  const reasons = range(6).flatMap((seed) => {
    const random = seededRandom(seed);
    const state = underlings.setup(2 + (seed % 3), silentTable(random));
    const found = [];
    while (state.decision) {
      const { seat } = state.decision;
      const [view, actions] = [underlings.view(state, seat), underlings.actions(state, seat)];
      const [played, better] = [
        pick(actions, random),
        mostAppealing(underlings, state, seat, random),
      ];
      if (!underlings.interchangeable(view, played, better)) {
        found.push(underlings.explain(view, seat, played, better));
      }
      underlings.apply(state, seat, random.below(4) ? better : played, silentTable(random));
    }
    return found;
  });
  expect(reasons.filter(Boolean).length / reasons.length).toBeGreaterThan(0.75);
});
