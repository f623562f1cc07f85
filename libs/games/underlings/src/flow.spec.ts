import { range, seededRandom, silentTable } from '@turnstone/engine';
import {
  CROWDED,
  PASS,
  READY,
  TOWER,
  chooseEgg,
  chooseHandler,
  completeEgg,
  during,
  from,
  hatchWild,
  incubating,
  onEgg,
  place,
  rest,
} from '../test';
import { underlings } from '.';

describe('a round', () => {
  it('has four phases, and then the lead passes on', () => {
    const game = from('draw', { seats: 3, leader: 1 }).idleUntil(7, 'move');
    const phases = ['draw', 'move', 'place', 'hatch'];

    expect(game.events('phase-started').map(({ phase }) => phase)).toEqual([
      ...[...phases, ...phases],
      ...['draw', 'move'],
    ]);
    expect(game.events('round-started')).toEqual([
      { type: 'round-started', round: 6, leader: 2 },
      { type: 'round-started', round: 7, leader: 0 },
    ]);
  });

  it('waits for one seat at a time', () => {
    const { state } = from('move', { leader: 1 });

    expect(underlings.toAct(state)).toEqual([1]);
    expect(underlings.actions(state, 0)).toEqual([]);
  });
});

describe('the last round', () => {
  it.each([
    [2, 15],
    [3, 13],
    [4, 12],
    [6, 12],
  ])('for %i players is round %i', (seats, round) => {
    const game = from('hatch', { seats, round: round - 1 });
    expect(game.outcome).toBeUndefined();

    game.idleUntil(round + 1, 'draw');
    expect(game.view()).toMatchObject({ round, ending: 'last-round', decision: null, agenda: [] });
    expect(game.log().slice(-2)).toEqual([
      { type: 'phase-started', phase: 'final-hatching' },
      { type: 'game-ended', ending: 'last-round' },
    ]);
    expect(underlings.toAct(game.state)).toEqual([]);
    expect(range(seats).flatMap((seat) => underlings.actions(game.state, seat))).toEqual([]);
  });

  it('hatches all eggs, delayed or not, in its turn order and with their effects', () => {
    const game = from('hatch', {
      round: 15,
      leader: 1,
      players: [{ handlers: [onEgg(0)] }, { handlers: [onEgg(1), incubating('cordath')] }],
      ground: { 0: completeEgg('sky-whelp'), 1: completeEgg('void-wyvern'), 2: 'norruth' },
    }).act(chooseEgg(2));

    expect(game.hatched).toEqual(['cordath', 'void-wyvern', 'sky-whelp']);
    expect(game.stored(0)).toEqual(['yellow']);
    expect(game.outcome).toMatchObject({ standings: [{ score: 5 }, { score: 29 }] });
  });

  it('can still be lost in the final hatching', () => {
    const game = from('hatch', {
      round: 15,
      players: [{ handlers: [onEgg(0)] }],
      ground: { ...CROWDED, 0: completeEgg('cordath') },
      deck: ['sky-whelp'],
    });
    expect(game.view().phase).toBe('final-hatching');

    expect(game.act(chooseEgg(0)).outcome).toEqual({ kind: 'everybody-lost' });
  });
});

describe('being overrun', () => {
  it('ends the game at once, and everybody loses', () => {
    const players = [{ handlers: [incubating('tyche')] }];
    const game = hatchWild('sky-whelp', 0, { players, ground: CROWDED, deck: [] }, from);

    expect(game.outcome).toEqual({ kind: 'everybody-lost' });
    expect(game.log().at(-1)).toEqual({ type: 'game-ended', ending: 'overrun' });
    expect(game.view()).toMatchObject({ phase: 'place', ending: 'overrun', agenda: [] });
    expect(game.hatched).toEqual([]);
  });

  it.each(['tyche', { kind: 'empty' }])('is held off by one slot with %j', (last) => {
    const game = hatchWild('sky-whelp', 0, { ground: { ...CROWDED, 5: last } }, from);

    expect(game.outcome).toBeUndefined();
  });

  it('waits for the chain to settle', () => {
    const players = [{ handlers: [READY, READY, TOWER] }];
    const game = hatchWild('keldroth', 0, { players, ground: CROWDED }, from);
    expect(game.outcome).toBeUndefined();

    expect(game.act(chooseHandler(TOWER)).outcome).toEqual({ kind: 'everybody-lost' });
  });

  it.each(['tiamat', 'apiara'])('is averted by %s, whose effect deals new eggs', (dragon) => {
    expect(hatchWild(dragon, 0, { ground: CROWDED }, from).outcome).toBeUndefined();
  });
});

describe('running out of eggs', () => {
  it('ends the game when the last egg is lifted, and that egg still hatches', () => {
    const game = from('hatch', {
      players: [{ handlers: [onEgg(0)] }],
      ground: { ...CROWDED, 0: completeEgg('steam-wyvern') },
      deck: [],
    });

    expect(game.view()).toMatchObject({ round: 5, ending: 'no-eggs-left' });
    expect(game.outcome).toMatchObject({ standings: [{ score: 9 }, { score: 0 }] });
  });

  it('ends the game in the Place phase when the last egg hatches wild', () => {
    const game = hatchWild('sky-whelp', 0, { deck: [] }, from);

    expect(game.events('phase-started').map(({ phase }) => phase)).toEqual([
      'place',
      'final-hatching',
    ]);
    expect(game.view().ending).toBe('no-eggs-left');
  });

  it.each([
    ['an egg', { deck: [], ground: { 0: 'tyche' } }],
    ['a card in the deck', { deck: ['tyche'] }],
  ])('doesn’t happen while there is %s', (_, situation) => {
    expect(from('place', situation).outcome).toBeUndefined();
  });
});

describe('a Move phase that is cut short', () => {
  it.each([
    ['by the end of the game', CROWDED, 'move'],
    ['by the final hatching', {}, 'final-hatching'],
  ])('%s leaves no handler waiting to move', (_, ground, phase) => {
    const game = from('move', {
      players: [{ handlers: [onEgg(0), READY, incubating('aeon-whelp')] }],
      ground: { ...ground, 0: completeEgg('sky-whelp') },
      deck: [],
    }).act(rest(onEgg(0)));
    const handlers = game.view().players.flatMap((player) => player.handlers);

    expect(game.view().phase).toBe(phase);
    expect(handlers.filter(({ mayMove }) => mayMove)).toEqual([]);
  });
});

describe('an action that was never offered', () => {
  const placing = { players: [{ elements: ['yellow'] }], ground: { 0: 'sky-whelp' } };

  it.each([
    ['The game is over', 'place', {}, PASS],
    ['There is no such handler', 'move', {}, rest(onEgg(0))],
    ['There is no egg in slot 1', 'place', placing, place(1, 0, 'yellow')],
  ])('throws "%s" if it is applied all the same', (message, phase, situation, action) => {
    const { state } = during(phase, situation);

    expect(() => underlings.apply(state, 0, action, silentTable(seededRandom(1)))).toThrow(message);
  });
});
