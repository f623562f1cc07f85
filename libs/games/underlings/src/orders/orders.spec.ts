import { offeredOrders, type Order, type Phase, type Placement } from '..';
import { BREAK, DRAW_RANDOM, ENTER_TOWER, PASS, READY, STOP } from '../../test';
import { almostComplete, claim, colors, egg, enterRing, from, incubating } from '../../test';
import { onEgg, onRing, place, remove, rest, stay, take, type Situation } from '../../test';
import { Ordering } from '../../test/ordering';

const given = (phase: Phase, situation: Situation) => new Ordering(from(phase, situation));

/** Red and orange. */
const BRIMSTONE = { slot: 0, dragon: 'brimstone-whelp' };
/** Blue and black. */
const WATER = { slot: 1, dragon: 'water-whelp' };
const ground = { 0: BRIMSTONE.dragon, 1: WATER.dragon };

const STAY: Order = { type: 'stay', ...BRIMSTONE };
const FILL: Order = { type: 'fill', ...BRIMSTONE };
const CLAIM: Order = { type: 'claim', ...BRIMSTONE };
const KEEP: Order = { type: 'keep' };
const WAIT: Order = { type: 'wait', round: 5 };
const WALK: Order = { type: 'walk', handler: 0 };
const placing = (...placements: Placement[]): Order => ({ type: 'place', placements });
const about = (code: string, params: object = {}) => ({
  code,
  params: { dragon: BRIMSTONE.dragon, ...params },
});

describe('stay', () => {
  const onBothEggs = { ground, players: [{ handlers: [onEgg(0), onEgg(1)] }] };

  it('stays, round after round', () => {
    const table = given('move', { ...onBothEggs, bag: [] }).give(STAY, { type: 'stay', ...WATER });
    expect(table.idleUntil(7).played.slice(0, 4)).toEqual([0, 1, 0, 1].map(onEgg).map(stay));
  });

  it('lets the player move a handler with no order first', () => {
    const table = given('move', { ground, players: [{ handlers: [onEgg(0), READY] }] }).give(STAY);
    expect(table.played).toEqual([]);
    expect(table.act(claim(1), stay(READY)).played).toEqual([stay(onEgg(0))]);
  });

  it('is done once the egg is lifted', () => {
    const table = given('place', {
      ground: { 0: almostComplete(BRIMSTONE.dragon), 1: WATER.dragon },
      players: [{ handlers: [onEgg(0)], elements: ['red'] }],
    });
    expect(table.give(STAY).act(place(0, 0, 'red'))).toMatchObject({ orders: [], stopped: [] });
  });

  it('ends quietly when the player leaves the egg', () => {
    const table = given('move', onBothEggs)
      .give(STAY)
      .act(rest(onEgg(0)));
    expect(table).toMatchObject({ orders: [], stopped: [] });
  });

  it('stops when the bag runs out of a colour that the egg needs', () => {
    const table = given('draw', {
      ground,
      leader: 1,
      bag: colors('rooooo'),
      players: [{ handlers: [onEgg(0)] }, { handlers: [onRing(0)] }],
    });
    expect(table.give(STAY).act(take('red')).reasons).toEqual({
      stay: { code: 'color-ran-out', params: { color: 'red' } },
    });
  });

  it('stops when a wild dragon sends the handler away', () => {
    const table = given('place', {
      ground: { 0: BRIMSTONE.dragon, 1: almostComplete('tyche') },
      players: [{ handlers: [onEgg(0)] }, { elements: ['yellow'] }],
    });
    expect(table.give(STAY).act(place(1, 0, 'yellow')).reasons).toEqual({
      stay: about('egg-not-yours'),
    });
  });
});

describe('fill', () => {
  const holding = (letters: string, more: Situation = {}, rival = '') =>
    given('place', {
      ground,
      bag: [],
      players: [{ handlers: [onEgg(0)], elements: colors(letters) }, { elements: colors(rival) }],
      ...more,
    });

  it.each([
    ['plain elements before mixes', 'rryo', [place(0, 0, 'red'), place(0, 1, 'orange')]],
    ['a mix in one turn', 'rry', [place(0, 0, 'red'), place(0, 1, 'red'), place(0, 1, 'yellow')]],
    ['no half of a mix', 'y', []],
    ['a red where only red will do', 'ry', [place(0, 0, 'red')]],
    ['nothing on another egg', 'bk', []],
  ])('places %s', (_, letters, played) => {
    expect(holding(letters).give(FILL).played).toEqual(played);
  });

  it('carries on in later rounds, and is then done', () => {
    const table = holding('r', { bag: colors('oooo') })
      .give(FILL)
      .idleUntil(7);
    expect(table.played).toEqual([place(0, 0, 'red'), place(0, 1, 'orange')]);
    expect(table).toMatchObject({ orders: [], stopped: [] });
  });

  it('leaves a joker to the player, and so does `keep`', () => {
    const players = [{ handlers: [onEgg(0)], elements: colors('k'), dragons: ['artifeles'] }];
    expect(holding('', { players }).give(FILL, KEEP).played).toEqual([]);
  });

  it('stops when a rival starts a mix on the egg, and nothing is passed unseen', () => {
    const table = holding('b', { leader: 1 }, 'y')
      .give(FILL, KEEP)
      .act(place(0, 1, 'yellow'));
    expect(table.reasons).toEqual({ fill: about('egg-changed'), keep: about('egg-changed') });
    expect(table.game.decision).toEqual({ kind: 'place', seat: 0 });
  });

  it('goes on when a rival completes a space', () => {
    const table = holding('r', { leader: 1 }, 'o')
      .give(FILL)
      .act(place(0, 1, 'orange'));
    expect(table).toMatchObject({ played: [place(0, 0, 'red')], stopped: [] });
  });

  it('stops when an element is taken off', () => {
    const table = given('hatch', {
      ground: { 0: egg(BRIMSTONE.dragon, ['red']) },
      players: [{ handlers: [onEgg(0)] }, { handlers: [incubating('iceshard-whelp')] }],
    });
    expect(table.give(FILL).act(remove(0, 0, 'red')).reasons).toEqual({
      fill: about('egg-changed'),
    });
  });

  it('is only for the player’s own egg, so it never hatches one wild', () => {
    expect(holding('bk').refusal({ type: 'fill', ...WATER })?.code).toBe('egg-not-yours');
  });
});

describe('walk', () => {
  const walker = (more: Situation = {}) =>
    given('move', { ground, players: [{ handlers: [onRing(0), onEgg(0)] }], ...more }).give(STAY);
  const byWalker = ({ played }: Ordering) => played.filter((action) => !('slot' in action));

  it('walks on and takes each colour, whatever the order for other draws', () => {
    const table = walker().give({ type: 'draw', habit: 'random' }, WALK).idleUntil(7);
    expect(byWalker(table)).toEqual([
      stay(onRing(0)),
      take('blue'),
      stay(onRing(1)),
      take('yellow'),
    ]);
  });

  it('stops short of a colour that has run out', () => {
    const table = walker({ bag: colors('bbbbbbbbbrrrrrrrrrooooooooo') })
      .give(WALK)
      .idleUntil(7);
    expect(byWalker(table)).toEqual([stay(onRing(0)), take('blue')]);
    expect(table.reasons).toEqual({ walk: { code: 'color-ran-out', params: { color: 'yellow' } } });
  });

  it('is replaced by `rest`, which plays once', () => {
    const table = walker({ leader: 1 }).give(WALK, { type: 'rest', handler: 0 }).idleUntil(6);
    expect(byWalker(table)).toEqual([rest(onRing(0))]);
    expect(table).toMatchObject({ orders: [STAY], stopped: [] });
  });

  it('moves the right one of two handlers that share a space', () => {
    const players = [{ handlers: [onRing(0), onRing(0)], dragons: ['apiara'] }];
    const table = given('move', { ground, players })
      .give({ type: 'rest', handler: 1 }, WALK)
      .act(stay(READY));
    expect(table.game.places(0)).toEqual([onRing(1), BREAK]);
  });
});

it.each([
  ['color', 1, take('blue')],
  ['random', 0, DRAW_RANDOM],
  ['needed', 0, take('red')],
  ['needed', 1, DRAW_RANDOM],
] as const)('draws by the habit “%s” on ring space %i', (habit, index, action) => {
  const table = given('draw', { ground, players: [{ handlers: [onRing(index), onEgg(0)] }] });
  expect(table.give({ type: 'draw', habit }).played).toEqual([action]);
});

describe('moves chosen ahead', () => {
  const second = (more: Situation = {}) => given('move', { ground, leader: 1, ...more });

  it('are played in the order given, before any handler waits', () => {
    const table = second({ players: [{ handlers: [READY, READY, READY, READY] }] });
    table.give(WAIT, { type: 'enter-ring', index: 3 }, CLAIM, { type: 'enter-tower' });
    expect(table.act(stay(READY), stay(READY))).toMatchObject({
      played: [enterRing(3), claim(0), ENTER_TOWER, stay(READY)],
      orders: [],
      stopped: [],
    });
  });

  it('stop when a rival claims the egg, with all that counted on it', () => {
    const table = second().give(CLAIM, STAY, FILL, KEEP).act(claim(0));
    const taken = about('egg-taken', { seat: 1 });
    const keep = { code: 'other-order-stopped' };
    expect(table.reasons).toEqual({ claim: taken, stay: taken, fill: taken, keep });
    expect(table.played).toEqual([]);
  });

  it('stop when another egg comes free', () => {
    const table = second({ players: [{}, { handlers: [onEgg(1)] }] }).give(CLAIM, WAIT);
    const free = about('egg-came-free', { dragon: WATER.dragon });
    expect(table.act(rest(onEgg(1))).reasons).toEqual({ claim: free, wait: free });
  });

  it('need a handler each', () => {
    const table = second().give(CLAIM, { type: 'enter-tower' });
    expect(table.refusal({ type: 'claim', ...WATER })?.code).toBe('no-free-handler');
    expect(table.refusal(CLAIM)).toBeUndefined();
  });
});

describe('place', () => {
  const RED: Placement = { ...BRIMSTONE, space: 0, color: 'red' };
  const HALF: Placement = { ...BRIMSTONE, space: 1, color: 'red' };
  const ORANGE: Placement = { ...BRIMSTONE, space: 1, color: 'orange' };
  const BLUE: Placement = { ...WATER, space: 0, color: 'blue' };
  const holding = (letters: string, rival = '', phase: Phase = 'place') =>
    given(phase, {
      ground,
      leader: 1,
      players: [{ elements: colors(letters) }, { elements: colors(rival) }],
    });

  it('places just these, in order, and ends a turn that could go on', () => {
    expect(holding('rryb').give(placing(BLUE, HALF))).toMatchObject({
      played: [place(1, 0, 'blue'), place(0, 1, 'red'), STOP],
      orders: [],
      stopped: [],
    });
  });

  it('stops when the round’s turns are used up', () => {
    const table = holding('rrb').give(placing(BLUE, HALF, RED));
    expect(table.played).not.toContainEqual(place(0, 0, 'red'));
    expect(table.reasons).toEqual({ place: { code: 'too-late' } });
  });

  it.each([
    ['cannot-place', 'an element that the player lacks', [RED, HALF]],
    ['cannot-place', 'an element that does not fit', [{ ...RED, color: 'orange' }]],
    ['cannot-place', 'a joker that is none', [{ ...RED, color: 'orange', as: 'red' }]],
    ['would-hatch-wild', 'filling an unclaimed egg', [RED, ORANGE]],
    ['egg-gone', 'another egg than lies there', [{ ...RED, dragon: 'tyche' }]],
    ['unknown-order', 'a space that the egg lacks', [{ ...RED, space: 2 }]],
    ['unknown-order', 'junk', [RED, null]],
    ['unknown-order', 'nothing', []],
    ['unknown-order', 'too much', Array(25).fill(RED)],
  ])('answers %s to %s', (code, _, placements) => {
    expect(holding('ro').refusal({ type: 'place', placements })?.code).toBe(code);
  });

  it.each([
    ['would-hatch-wild', 'o', place(0, 1, 'orange')],
    ['egg-changed', 'y', place(0, 1, 'yellow')],
    ['cannot-place', 'r', place(0, 0, 'red')],
  ])('stops with %s when a rival places first', (code, rival, action) => {
    const table = holding('r', rival).give(placing(RED)).act(action);
    expect(table).toMatchObject({ played: [], reasons: { place: { code } } });
  });

  it('stops when a rival claims the egg', () => {
    const table = holding('r', '', 'move').give(placing(RED)).act(claim(0));
    expect(table.reasons).toEqual({ place: about('egg-taken', { seat: 1 }) });
  });

  it('stops when a rival draws what would then finish an unclaimed egg', () => {
    const players = [{ elements: colors('r') }, { handlers: [onRing(3)] }];
    const table = given('draw', { ground, players, leader: 1, bag: colors('obbbb') });
    expect(table.give(placing(RED)).act(take('orange')).reasons).toEqual({
      place: about('rival-can-finish', { seat: 1 }),
    });
  });
});

describe('passing', () => {
  const holding = (letters: string, round = 5) =>
    given('move', {
      ground,
      round,
      bag: [],
      players: [{ handlers: [onEgg(0)], elements: colors(letters) }],
    });

  it('comes after other orders have placed, and holds for one round', () => {
    const table = holding('rb').give({ type: 'pass', round: 5 }, FILL).idleUntil(7);
    expect(table).toMatchObject({ played: [place(0, 0, 'red'), PASS], stopped: [] });
  });

  it('is refused for a round that is over', () => {
    expect(holding('b').refusal({ type: 'pass', round: 4 })?.code).toBe('too-late');
  });

  it('stops when a dragon hatches wild', () => {
    const table = given('place', {
      ground: { ...ground, 5: almostComplete('void-whelp') },
      leader: 1,
      players: [{ elements: ['red'] }, { elements: ['blue'] }],
    });
    table.give({ type: 'pass', round: 5 }).act(place(5, 0, 'blue'));
    expect(table.reasons).toEqual({ pass: about('hatched-wild', { dragon: 'void-whelp' }) });
  });

  it('keeps elements in every round but the last', () => {
    const table = holding('b', 13).give(KEEP).idleUntil(16);
    expect(table).toMatchObject({
      played: [PASS, PASS],
      reasons: { keep: { code: 'last-round' } },
    });
  });

  it('never keeps what fits an egg of the player’s that no order fills', () => {
    expect(holding('r').give(KEEP).idleUntil(6).played).toEqual([]);
  });
});

it('offers what makes sense now, less what already stands', () => {
  const players = [{ handlers: [onEgg(0), onRing(4)], elements: colors('b') }];
  expect(offeredOrders(from('place', { ground, players }).view(0), 0, [STAY])).toEqual([
    FILL,
    { type: 'walk', handler: 1 },
    { type: 'rest', handler: 1 },
    { type: 'pass', round: 5 },
    KEEP,
    ...['needed', 'color', 'random'].map((habit) => ({ type: 'draw', habit })),
  ]);
});
