import {
  FULL_BAG,
  PASS,
  READY,
  STOP,
  almostComplete,
  chooseHandler,
  completeEgg,
  during,
  egg,
  from,
  hatchWild,
  onEgg,
  place,
  wild,
} from '../../test';
import { isEggComplete, placingTurnsLeft } from '..';

const REDS = ['red', 'red', 'red', 'red'];

describe('the Place phase', () => {
  it('offers every space that takes a stored element, on anybody’s egg', () => {
    const game = during('place', {
      players: [
        { elements: ['red', 'red', 'white'], handlers: [onEgg(0)] },
        { handlers: [onEgg(1)] },
      ],
      ground: {
        0: 'blood-whelp',
        1: 'steam-whelp',
        2: 'undine-whelp',
        3: wild('delons'),
        5: 'sky-whelp',
      },
    });

    expect(game.decision).toEqual({ kind: 'place', seat: 0 });
    expect(game.actions).toEqual([
      place(0, 0, 'red'),
      place(0, 1, 'white'),
      place(1, 1, 'red'),
      place(5, 1, 'white'),
      PASS,
    ]);
  });

  it('moves the element from the store to the space', () => {
    const game = during('place', { players: [{ elements: REDS }], ground: { 4: 'blood-wyrm' } });
    game.act(place(4, 1, 'red'));

    expect(game.stored(0)).toHaveLength(3);
    expect(game.contents(4)).toEqual([[], ['red'], [], [], [], []]);
    expect(game.events('element-placed')).toEqual([
      {
        type: 'element-placed',
        seat: 0,
        slot: 4,
        space: 1,
        dragon: 'blood-wyrm',
        color: 'red',
        as: 'red',
      },
    ]);
    expect(game.revealed).toBe(false);
  });

  it('gives one turn for each handler, round and round from the leader', () => {
    const game = during('place', {
      leader: 1,
      players: [{ elements: REDS, handlers: [READY, READY, READY] }, { elements: REDS }],
      ground: { 0: 'chromatic-wyvern-red', 1: 'nebula-wyrm' },
    });
    expect([0, 1].map((seat) => placingTurnsLeft(game.view(), seat))).toEqual([3, 1]);

    game.act(place(0, 0, 'red'), place(0, 1, 'red'), place(0, 2, 'red'));
    game.act(place(1, 0, 'red'), place(1, 1, 'red'));
    expect(game.events('element-placed').map(({ seat }) => seat)).toEqual([1, 0, 1, 0, 0]);
    expect(game.decision).toBeNull();
  });

  it('carries a turn on, on the same space only', () => {
    const game = during('place', {
      players: [{ elements: ['red', 'yellow', 'blue'] }],
      ground: { 2: 'brimstone-drake' },
    }).act(place(2, 1, 'yellow'));

    expect(game.decision).toEqual({ kind: 'place-more', seat: 0, slot: 2, space: 1 });
    expect(game.actions).toEqual([place(2, 1, 'red'), STOP]);
  });

  it('lets a player stop half way, and keep their next turn', () => {
    const game = during('place', {
      players: [{ elements: ['red', 'yellow'] }],
      ground: { 0: 'brimstone-drake' },
    }).act(place(0, 1, 'yellow'), STOP);

    expect(game.events('stopped')).toEqual([{ type: 'stopped', seat: 0 }]);
    expect(game.decision).toEqual({ kind: 'place', seat: 0 });
  });

  it('ends the turn when nothing more fits the space', () => {
    const game = during('place', {
      players: [{ elements: REDS }, { elements: ['yellow'] }],
      ground: { 0: 'brimstone-drake' },
    }).act(place(0, 1, 'red'));

    expect(game.decision).toEqual({ kind: 'place', seat: 1 });
  });

  it.each([[[]], [['blue']]])('skips a player who holds %j and can place nothing', (elements) => {
    const game = during('place', {
      players: [{ elements }, { elements: REDS }],
      ground: { 0: 'blood-whelp' },
    });

    expect(game.seat).toBe(1);
    expect(game.events('turn-skipped')).toEqual([{ type: 'turn-skipped', seat: 0 }]);
  });

  it('takes all of a player’s turns when they pass, and nobody else’s', () => {
    const game = during('place', {
      players: [{ elements: REDS }, { elements: REDS }],
      ground: { 0: 'blood-wyrm' },
    }).act(PASS, place(0, 0, 'red'));

    expect(game.events('passed')).toEqual([{ type: 'passed', seat: 0 }]);
    expect(game.seat).toBe(1);
    expect(game.act(place(0, 1, 'red')).events('game-ended')).toHaveLength(1);
  });

  it('keeps unplaced elements for later rounds', () => {
    const game = from('place', { players: [{ elements: REDS }], ground: { 0: 'blood-wyrm' } });

    expect(game.idleUntil(8, 'move').stored(0)).toHaveLength(4 + 3 * 2);
  });

  it('keeps the turn of a handler that is lost during the phase', () => {
    const game = hatchWild('keldroth', 0, {
      players: [{ elements: REDS, handlers: [READY, READY, onEgg(5)] }],
      ground: { 5: 'blood-wyrm' },
    }).act(chooseHandler(READY), place(5, 0, 'red'));

    expect(game.decision).toEqual({ kind: 'place', seat: 0 });
  });

  it('leaves a complete claimed egg where it is', () => {
    const game = during('place', {
      players: [{ elements: ['yellow'] }, { handlers: [onEgg(0)] }],
      ground: { 0: almostComplete('sky-whelp') },
    });
    expect(isEggComplete(game.view().ground[0])).toBe(false);

    game.act(place(0, 0, 'yellow'));
    expect(game.view().ground[0]).toEqual(completeEgg('sky-whelp'));
    expect(isEggComplete(game.view().ground[0])).toBe(true);
  });

  it('hatches an unclaimed egg wild at once, and returns its elements, mixed ones too', () => {
    const game = during('place', {
      players: [{ elements: ['red'] }],
      ground: { 3: egg('void-whelp', ['blue'], ['blue']) },
    }).act(place(3, 1, 'red'));

    expect(game.view().ground[3]).toEqual(wild('void-whelp'));
    expect(game.view().bag).toEqual(FULL_BAG);
    expect(game.events('hatched-wild')).toEqual([
      { type: 'hatched-wild', slot: 3, dragon: 'void-whelp', colors: ['blue', 'blue', 'red'] },
    ]);
  });
});
