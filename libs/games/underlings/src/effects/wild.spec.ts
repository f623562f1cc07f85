import { range } from '@turnstone/engine';
import {
  BREAK,
  FULL_BAG,
  READY,
  TOWER,
  chooseDragon,
  chooseEgg,
  chooseHandler,
  colors,
  egg,
  from,
  hatchAtHome,
  hatchWild,
  onEgg,
  pileOf,
  wild,
} from '../../test';
import { DRAGONS, adjacentSlots } from '..';

const hands = (game) => game.view().players.map(({ dragons }) => dragons);

describe('adjacent slots', () => {
  it.each([
    [2, 0, [1, 3]],
    [2, 2, [1, 5]],
    [2, 4, [1, 3, 5]],
    [3, 11, [7, 10]],
    [4, 5, [1, 4, 6, 9]],
    [4, 1, [0, 2, 5]],
    [4, 4, [0, 5, 8]],
    [4, 7, [3, 6, 11]],
    [4, 14, [10, 13, 15]],
  ])('among %i players, of slot %i, are %j', (seats, slot, adjacent) => {
    expect(adjacentSlots(from('move', { seats }).view(), slot)).toEqual(adjacent);
  });
});

describe('hatching adjacent eggs', () => {
  it('goes in reading order, and spares claimed and diagonal ones', () => {
    const game = hatchWild('aeon-wyrm', 5, {
      players: [{}, {}, { handlers: [onEgg(4)] }],
      ground: { 0: 'sky-whelp', 1: 'lusura', 4: 'tyche', 6: 'ignatius', 9: 'norruth' },
    });

    expect(game.hatchedWild).toEqual(['aeon-wyrm', 'lusura', 'ignatius', 'norruth']);
  });

  it('finds nothing in a wild dragon or an egg of another family', () => {
    const game = hatchWild('void-wyvern', 0, { ground: { 1: wild('void-whelp'), 3: 'sky-whelp' } });

    expect(game.fizzled).toEqual(['void-wyvern']);
  });
});

describe('adding to adjacent eggs', () => {
  it('uses the first space that accepts the colour, on claimed eggs too', () => {
    const game = hatchWild('twilight-whelp', 0, {
      players: [{}, { handlers: [onEgg(1)] }],
      ground: { 1: egg('abyssal-wyrm', ['red']), 3: egg('steam-drake', [], ['yellow']) },
    });

    expect(game.events('element-added')).toEqual([
      { type: 'element-added', slot: 1, space: 1, dragon: 'abyssal-wyrm', color: 'red' },
      { type: 'element-added', slot: 3, space: 1, dragon: 'steam-drake', color: 'red' },
    ]);
    expect(game.contents(3)).toEqual([[], colors('yr'), []]);
    expect(game.revealed).toBe(false);
  });

  it('passes over wild dragons, and eggs with no room by the common recipes', () => {
    const game = hatchWild('twilight-whelp', 1, {
      players: [{ dragons: ['aerillia'] }],
      ground: { 0: 'sky-whelp', 2: wild('blood-wyrm'), 4: egg('blood-whelp', ['red']) },
    });

    expect(game.fizzled).toEqual(['twilight-whelp']);
  });

  it('heeds the ban on mixing black', () => {
    const ground = { 1: 'water-whelp', 5: wild('aerillia') };

    expect(hatchWild('twilight-whelp', 0, { ground }).contents(1)).toEqual([[], []]);
  });

  it.each([
    ['', []],
    ['r', [1]],
    ['rrr', [1, 3]],
  ])('with "%s" in the bag reaches slots %j', (bag, slots) => {
    const game = hatchWild('void-drake', 0, {
      ground: { 1: 'blood-whelp', 3: 'blood-drake' },
      bag: colors(bag),
    });

    expect(game.events('element-added').map(({ slot }) => slot)).toEqual(slots);
  });
});

describe('a flood', () => {
  it('fills spaces in reading order while the bag lasts', () => {
    const game = hatchAtHome('cordath', {
      ground: { 0: 'steam-drake', 1: 'delons', 2: 'blood-wyrm', 3: 'blood-whelp' },
      bag: colors('rrrr'),
    }).act(chooseEgg(1));

    expect(game.contents(0)).toEqual([[], ['red'], ['red']]);
    expect(game.contents(2)).toEqual([['red'], ['red'], [], [], [], []]);
    expect(game.contents(3)).toEqual([[], []]);
  });

  it('brings nothing from an empty bag', () => {
    const game = hatchAtHome('cordath', { ground: { 0: 'blood-whelp', 1: 'delons' }, bag: [] });

    expect(game.act(chooseEgg(1)).fizzled).toEqual(['delons']);
  });
});

describe('destroying elements', () => {
  it.each([
    ['rybb', 'ybb'],
    ['yrbb', 'ybb'],
    ['ybbr', 'ybb'],
    ['rryy', 'yy'],
    ['rg', ''],
    ['ybb', 'ybb'],
  ])('of red and green turns "%s" into "%s"', (before, after) => {
    const game = hatchWild('aeon-whelp', 0, { ground: { 1: egg('storm-drake', colors(before)) } });

    expect(game.contents(1)[0]).toEqual(colors(after));
  });

  it('one of each takes the first in space order', () => {
    const game = hatchWild('chromatic-drake', 0, {
      players: [{ handlers: [onEgg(1)] }],
      ground: { 1: egg('water-drake', [], colors('yrry'), colors('rb')) },
    });

    expect(game.contents(1)).toEqual([[], colors('ry'), ['red']]);
    expect(game.events('elements-destroyed')).toEqual([
      {
        type: 'elements-destroyed',
        slot: 1,
        space: 1,
        dragon: 'water-drake',
        colors: colors('yr'),
      },
      { type: 'elements-destroyed', slot: 1, space: 2, dragon: 'water-drake', colors: ['blue'] },
    ]);
  });

  it('can clear all eight spaces of an egg', () => {
    const game = hatchWild('whyte', 0, {
      players: [{ handlers: [onEgg(5)] }],
      ground: { 5: egg('aeon-wyrm', ...colors('yyoobbpp').map((color) => [color])) },
    });

    expect(game.view().ground[5]).toEqual(egg('aeon-wyrm'));
    expect(game.view().bag).toEqual(FULL_BAG);
  });

  it.each([2, 6])('in store empties the hands of %i players', (seats) => {
    const players = range(seats).map((seat) => ({ elements: colors(seat > 0 ? 'rb' : '') }));
    const game = hatchWild('ignatius', 0, { players });

    expect(game.view().bag).toEqual(FULL_BAG);
    expect(game.events('stored-elements-destroyed')).toEqual(
      range(seats)
        .slice(1)
        .map((seat) => ({
          type: 'stored-elements-destroyed',
          seat,
          elements: pileOf(colors('rb')),
        })),
    );
  });
});

describe('dismissing handlers', () => {
  it.each([
    ['tyche', [READY, onEgg(5), TOWER]],
    ['vadrenox', [BREAK, BREAK, TOWER]],
  ])('by %s leaves them at %j, and their eggs as they were', (dragon, places) => {
    const game = hatchWild(dragon, 1, {
      players: [{ handlers: [onEgg(0), onEgg(5), TOWER] }],
      ground: {
        0: egg('sky-whelp', ['yellow']),
        2: wild('sky-wyrm'),
        4: 'void-whelp',
        5: 'sky-drake',
      },
    });

    expect(game.places(0)).toEqual(places);
    expect(game.contents(0)).toEqual([['yellow'], []]);
  });
});

describe('losing handlers', () => {
  it.each([
    [
      [2, 4],
      [2, 3],
    ],
    [
      [3, 2, 6, 4, 5, 3],
      [2, 2, 5, 3, 4, 2],
    ],
  ])('turns %j into %j, without asking when all stand together', (before, after) => {
    const players = before.map((count) => ({ handlers: range(count).map(() => READY) }));
    const { players: left } = hatchWild('keldroth', 0, { players }).view();

    expect(left.map(({ handlers }) => handlers.length)).toEqual(after);
  });

  it('lets each player choose, in turn order', () => {
    const handlers = [READY, TOWER, READY];
    const game = hatchWild('keldroth', 0, { leader: 1, players: [{ handlers }, { handlers }] });
    expect(game.decision).toEqual({ kind: 'lose-handler', seat: 1, dragon: 'keldroth' });
    expect(game.actions).toEqual([READY, TOWER].map(chooseHandler));

    expect(game.act(chooseHandler(TOWER), chooseHandler(READY)).events('handler-lost')).toEqual([
      { type: 'handler-lost', seat: 1, handler: 1, from: TOWER },
      { type: 'handler-lost', seat: 0, handler: 0, from: READY },
    ]);
  });
});

describe('reshuffling adjacent cards', () => {
  const situation = {
    players: [{}, { handlers: [onEgg(0)] }],
    ground: { 0: egg('sky-whelp', ['yellow']), 2: wild('sky-drake'), 3: 'tyche' },
  };

  it('replaces eggs and wild dragons before they return, and leaves empty slots', () => {
    const game = hatchWild('tiamat', 1, { ...situation, deck: ['whyte', 'xandus', 'delons'] });

    expect(game.log().slice(4, 10)).toEqual([
      { type: 'handler-moved', seat: 1, handler: 0, from: onEgg(0), to: BREAK, forced: true },
      { type: 'card-returned', slot: 0, dragon: 'sky-whelp', colors: ['yellow'] },
      { type: 'card-returned', slot: 2, dragon: 'sky-drake', colors: [] },
      { type: 'egg-dealt', slot: 0, dragon: 'whyte' },
      { type: 'egg-dealt', slot: 2, dragon: 'xandus' },
      { type: 'deck-shuffled' },
    ]);
    expect(game.deck.sort()).toEqual(['delons', 'sky-drake', 'sky-whelp']);
    expect(game.view().bag).toEqual(FULL_BAG);
  });

  it('leaves the slots empty until the next deal when the deck has run out', () => {
    const game = hatchWild('tiamat', 1, { ...situation, deck: [] });

    expect(game.events('egg-dealt')).toEqual([]);
    expect(game.view().ground[0]).toEqual({ kind: 'empty' });
    expect(game.view().deckSize).toBe(2);
  });
});

describe('returning dragons', () => {
  it('takes every neutral dragon from every player', () => {
    const game = hatchWild('draceutrum', 0, {
      players: [
        { dragons: ['tyche', 'sky-whelp', 'aeon-whelp'] },
        { dragons: ['void-whelp'] },
        {},
        { dragons: ['whyte'] },
        {},
        { dragons: ['tiamat', 'nature-whelp'] },
      ],
      deck: [],
    });

    expect(hands(game)).toEqual([['sky-whelp'], ['void-whelp'], [], [], [], []]);
    expect(game.deck).toHaveLength(5);
    expect(game.events('dragon-returned')[2]).toEqual({
      type: 'dragon-returned',
      seat: 3,
      dragon: 'whyte',
    });
  });

  it('takes the best of each hand, and lets the owner break a tie', () => {
    const game = hatchWild('aerystrasza', 0, {
      players: [
        { dragons: ['sky-whelp', 'cordath'] },
        { dragons: ['tyche', 'void-whelp', 'tiamat'] },
        {},
        { dragons: ['sky-drake'] },
        {},
        {},
      ],
    });
    expect(game.decision).toEqual({ kind: 'return-dragon', seat: 1, dragon: 'aerystrasza' });
    expect(game.actions).toEqual(['tyche', 'tiamat'].map(chooseDragon));

    game.act(chooseDragon('tiamat'));
    expect(hands(game)).toEqual([['sky-whelp'], ['tyche', 'void-whelp'], [], [], [], []]);
  });

  it.each(['draceutrum', 'aerystrasza'])(
    'by %s leaves the deck alone if there are none',
    (dragon) => {
      expect(hatchWild(dragon, 0).events('deck-shuffled')).toEqual([]);
    },
  );

  it.each(['draceutrum', 'aerystrasza'])('by %s shuffles them into the deck', (dragon) => {
    const deck = DRAGONS.slice(70, 73).map(({ id }) => id);
    const players = [{ dragons: ['whyte'] }];
    const games = range(20).map((seed) => hatchWild(dragon, 0, { players, deck, seed }));

    expect(new Set(games.map((game) => game.deck.indexOf('whyte'))).size).toBe(4);
    expect(games[0].events('deck-shuffled')).toHaveLength(1);
    expect(games[0].revealed).toBe(true);
  });
});

describe('trading with the poorest', () => {
  const trading = (...dragons: string[][]) =>
    hatchWild('cordath', 0, { players: dragons.map((hand) => ({ dragons: hand })) });

  it('lets both sides choose what they give', () => {
    const game = trading(['sky-whelp', 'void-whelp'], ['aeon-whelp', 'steam-whelp', 'tyche']);
    expect(game.decision).toEqual({ kind: 'offer-dragon', seat: 1, dragon: 'cordath', partner: 0 });

    game.act(chooseDragon('steam-whelp'));
    expect(game.decision).toEqual({
      kind: 'repay-dragon',
      seat: 0,
      dragon: 'cordath',
      partner: 1,
      offered: 'steam-whelp',
    });
    expect(game.log().at(-1)).toEqual({
      type: 'dragon-offered',
      seat: 1,
      partner: 0,
      dragon: 'steam-whelp',
    });
    expect(game.actions).toEqual(['sky-whelp', 'void-whelp'].map(chooseDragon));

    expect(hands(game.act(chooseDragon('sky-whelp')))).toEqual([
      ['void-whelp', 'steam-whelp'],
      ['aeon-whelp', 'tyche', 'sky-whelp'],
    ]);
  });

  it('costs a player with none nothing, until they have been given one', () => {
    const game = trading(['sky-whelp'], [], ['void-whelp']);

    expect(game.events('dragons-traded')).toEqual([
      { type: 'dragons-traded', seat: 0, partner: 1, gave: 'sky-whelp', got: null },
      { type: 'dragons-traded', seat: 2, partner: 1, gave: 'void-whelp', got: 'sky-whelp' },
    ]);
    expect(hands(game)).toEqual([[], ['void-whelp'], ['sky-whelp']]);
  });

  it.each([
    [[[], []]],
    [[['sky-whelp'], ['void-whelp']]],
    [[['sky-whelp'], ['tyche', 'whyte'], ['void-whelp']]],
  ])('doesn’t happen when the fewest are shared, as in %j', (dragons) => {
    const game = trading(...dragons);

    expect(hands(game)).toEqual(dragons);
    expect(game.fizzled).toEqual(['cordath']);
  });
});

describe('the swarm', () => {
  it('leaves the Hatching Ground for the deck, marked', () => {
    const game = hatchWild('apiara', 0, { ground: { 1: 'sky-whelp' }, deck: ['tyche'] });

    expect(game.view()).toMatchObject({ swarm: 'apiara', deckSize: 1 });
    expect(game.view().ground.slice(0, 2)).toEqual([egg('tyche'), egg('sky-whelp')]);
  });

  it('comes back once from a deck that was empty, and stays', () => {
    const game = hatchWild('apiara', 0, { deck: [] }, from);

    expect(game.view()).toMatchObject({ swarm: null, ending: 'no-eggs-left' });
    expect(game.view().ground[0]).toEqual(wild('apiara'));
    expect(game.events('wild-effect')).toHaveLength(1);
  });
});
