import { range } from '@turnstone/engine';
import {
  BREAK,
  DRAW_RANDOM,
  READY,
  TOWER,
  during,
  from,
  hatchAtHome,
  incubating,
  onEgg,
  onRing,
  take,
  wild,
} from '../../test';
import { COLORS, RING } from '..';

const sources = (game) => game.events('element-drawn').map(({ source }) => source);

describe('the Draw phase', () => {
  it('draws at random for every handler outside the Field, wherever it is', () => {
    const handlers = [READY, BREAK, onEgg(0), incubating('tyche')];
    const game = during('draw', { players: [{ handlers }], ground: { 0: 'tiamat' } });

    expect(game.stored(0)).toHaveLength(4);
    expect(game.events('element-drawn').slice(0, 4)).toMatchObject(
      handlers.map((source) => ({ seat: 0, source, random: true })),
    );
    expect(game.revealed).toBe(true);
  });

  it('lets each player make all their draws, starting with the leader', () => {
    const game = during('draw', { seats: 3, leader: 2 });

    expect(game.events('element-drawn').map(({ seat }) => seat)).toEqual([2, 2, 0, 0, 1, 1]);
  });

  it('goes round the ring, then the tower, then incomes, then the other handlers', () => {
    const game = during('draw', {
      seats: 3,
      players: [{ handlers: [READY, TOWER, onRing(21), onRing(2)], dragons: ['steam-wyvern'] }],
    }).act(take('yellow'), take('green'), take('white'));

    expect(sources(game).slice(0, 5)).toEqual([
      onRing(2),
      onRing(21),
      TOWER,
      { at: 'dragon', dragon: 'steam-wyvern' },
      READY,
    ]);
  });

  it('has a ring of these colours', () => {
    expect(RING.join(' ')).toBe(
      'red blue yellow orange blue red yellow purple yellow blue red black ' +
        'orange red blue yellow green blue red yellow purple green',
    );
  });

  it.each([...RING.map((color, index) => [onRing(index), color]), [TOWER, 'white']])(
    'offers a handler at %j either %s or chance',
    (place, color) => {
      const game = during('draw', { players: [{ handlers: [READY, place] }] });

      expect(game.decision).toEqual({ kind: 'draw', seat: 0, handler: 1, color });
      expect(game.actions).toEqual([take(color), DRAW_RANDOM]);
    },
  );

  it('takes the colour from the bag, which reveals nothing', () => {
    const game = during('draw', { players: [{ handlers: [onRing(0), TOWER] }] }).act(take('red'));

    expect(game.stored(0)).toEqual(['red']);
    expect(game.view().bag.red).toBe(19);
    expect(game.events('element-drawn')).toEqual([
      { type: 'element-drawn', seat: 0, color: 'red', source: onRing(0), random: false },
    ]);
    expect(game.revealed).toBe(false);
  });

  it('lets a handler in the Field draw at random instead', () => {
    const game = during('draw', { players: [{ handlers: [onRing(0), TOWER] }] }).act(DRAW_RANDOM);

    expect(game.events('element-drawn')).toMatchObject([{ source: onRing(0), random: true }]);
    expect(game.revealed).toBe(true);
  });

  it.each([
    ['lacks the colour', 'blue'],
    ['holds nothing else', 'red'],
  ])('doesn’t ask when the bag %s', (_, color) => {
    const game = during('draw', { players: [{ handlers: [onRing(0)] }], bag: [color, color] });

    expect(game.stored(0)).toEqual([color, color]);
    expect(game.revealed).toBe(false);
  });

  it('gives out the last element, and then nothing', () => {
    const game = during('draw', { players: [{}, { handlers: [TOWER] }], bag: ['green'] });

    expect([game.stored(0), game.stored(1)]).toEqual([['green'], []]);
    expect(game.events('nothing-drawn')).toEqual([
      { type: 'nothing-drawn', seat: 0, source: READY },
      { type: 'nothing-drawn', seat: 1, source: TOWER },
      { type: 'nothing-drawn', seat: 1, source: READY },
    ]);
  });

  it('gives every element in the bag the same chance', () => {
    const bag = ['red', 'red', 'red', 'white'];
    const firstDraws = range(200).map((seed) => during('draw', { bag, seed }).log()[1].color);

    expect(firstDraws.filter((color) => color === 'white').length / 200).toBeCloseTo(0.25, 1);
  });
});

describe('income', () => {
  it('pays once for each dragon that has one', () => {
    const dragons = ['nature-wyvern', 'tyche', 'steam-wyvern', 'blood-wyrm'];
    const game = during('draw', { players: [{ dragons }] });

    expect(game.stored(0)).toHaveLength(5);
    expect(game.events('element-drawn').slice(0, 3)).toMatchObject(
      ['red', 'blue', 'red'].map((color) => ({ color, random: false })),
    );
  });

  it.each([
    ['delons', ['red', 'yellow', 'orange']],
    ['xandus', ['blue', 'green', 'purple']],
    ['whyte', COLORS],
  ])('from %s is any of %j', (dragon, colors) => {
    const situation = { players: [{ dragons: [dragon] }], bag: [...COLORS] };
    const paid = range(50).map((seed) => during('draw', { ...situation, seed }).log()[1].color);

    expect(new Set(paid)).toEqual(new Set(colors));
  });

  it('pays nothing when the bag has none of its colours', () => {
    const game = during('draw', { players: [{ dragons: ['delons'] }], bag: ['blue'] });

    expect(game.log()[1]).toEqual({
      type: 'nothing-drawn',
      seat: 0,
      source: { at: 'dragon', dragon: 'delons' },
    });
  });
});

describe('famine', () => {
  it.each([2, 6])('costs each of %i players one draw', (seats) => {
    const game = during('draw', { seats, ground: { 3: wild('lusura') } });

    expect(range(seats).map((seat) => game.stored(seat).length)).toEqual(range(seats).fill(1));
    expect(game.events('draw-skipped')).toEqual(
      range(seats).map((seat) => ({ type: 'draw-skipped', seat, dragon: 'lusura' })),
    );
  });

  it('takes the last draw, even if that is an income', () => {
    const game = during('draw', {
      players: [{ handlers: [onRing(0), onRing(1)], dragons: ['sky-wyrm'] }],
      ground: { 0: wild('lusura') },
    }).act(take('red'), take('blue'));

    expect(game.stored(0)).toEqual(['red', 'blue']);
  });

  it('doesn’t come from an egg or a tame Lusura', () => {
    expect(during('draw', { ground: { 0: 'lusura' } }).stored(0)).toHaveLength(2);
    expect(during('draw', { players: [{ dragons: ['lusura'] }] }).stored(0)).toHaveLength(2);
  });
});

describe('choosing the next draws', () => {
  it('offers any colour for every draw, incomes too, for one round', () => {
    const game = hatchAtHome('tyche', { players: [{ dragons: ['sky-wyrm'] }] }, from);

    expect(game.decision).toEqual({ kind: 'collect', seat: 0, dragon: 'tyche', colors: COLORS });
    expect(game.actions).toEqual(COLORS.map(take));
    game.act(take('black'), take('black'), take('white'));
    expect(game.stored(0)).toEqual(['black', 'black', 'white']);
    expect(game.player(0).boons).toEqual([]);

    game.idleUntil(7, 'draw');
    expect(game.decision).toMatchObject({ kind: 'move' });
    expect(game.stored(0)).toHaveLength(6);
  });

  it('offers only what the bag still has', () => {
    const game = during('draw', { players: [{ boons: ['tyche'] }], bag: ['red', 'white'] });

    expect(game.actions).toEqual([take('red'), take('white')]);
    expect(game.act(take('white')).stored(0)).toEqual(['red', 'white']);
  });

  it('gives nothing from an empty bag', () => {
    const game = during('draw', { players: [{ boons: ['tyche'] }], bag: [] });

    expect(game.events('nothing-drawn').slice(0, 2)).toMatchObject([
      { seat: 0, source: { at: 'dragon', dragon: 'tyche' } },
      { seat: 0 },
    ]);
    expect(game.fizzled).toEqual([]);
  });

  it('still loses a draw to famine, and leaves other boons alone', () => {
    const game = during('draw', {
      players: [{ boons: ['norruth', 'tyche'] }],
      ground: { 0: wild('lusura') },
    }).act(take('white'));

    expect(game.decision).toBeNull();
    expect(game.player(0).boons).toEqual(['norruth']);
  });
});
