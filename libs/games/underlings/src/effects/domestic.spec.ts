import { range } from '@turnstone/engine';
import {
  BREAK,
  FULL_BAG,
  READY,
  STOP,
  TOWER,
  chooseDragon,
  chooseEgg,
  chooseHandler,
  chooseRival,
  colors,
  egg,
  from,
  hatchAtHome,
  incubating,
  onEgg,
  onRing,
  pileOf,
  remove,
  take,
  wild,
} from '../../test';

describe('gaining handlers', () => {
  it.each([
    { dragon: 'aeon-wyrm', seats: 2, before: 3, after: 4 },
    { dragon: 'aeon-wyrm', seats: 2, before: 4, after: 4 },
    { dragon: 'aeon-wyrm', seats: 6, before: 5, after: 6 },
    { dragon: 'aeon-wyrm', seats: 6, before: 6, after: 6 },
    { dragon: 'keldroth', seats: 2, before: 2, after: 4 },
    { dragon: 'keldroth', seats: 3, before: 2, after: 5 },
    { dragon: 'keldroth', seats: 4, before: 3, after: 6 },
  ])(
    'from $dragon, among $seats, turns $before into $after',
    ({ dragon, seats, before, after }) => {
      const handlers = range(before - 1).map(() => READY);
      const game = hatchAtHome(dragon, { seats, players: [{ handlers }] });

      expect(game.player(0).handlers).toEqual(
        range(after).map((id) => ({ id, place: READY, mayMove: false })),
      );
      expect(game.fizzled).toEqual(before === after ? [dragon] : []);
    },
  );

  it('outside the Move phase brings one that has no move to make', () => {
    const players = [{}, { handlers: [incubating('aeon-whelp')] }];
    const game = hatchAtHome('aeon-wyrm', { players }, from);

    expect(game.view().phase).toBe('hatch');
    expect(game.player(0).handlers.at(-1)).toEqual({ id: 2, place: READY, mayMove: false });
  });
});

describe('collecting elements', () => {
  it('asks which, naming the dragon', () => {
    const game = hatchAtHome('aeon-whelp');
    expect(game.decision).toEqual({
      kind: 'collect',
      seat: 0,
      dragon: 'aeon-whelp',
      colors: colors('rg'),
    });

    expect(game.act(take('green')).events('element-drawn')).toMatchObject([
      { seat: 0, color: 'green', source: { at: 'dragon', dragon: 'aeon-whelp' }, random: false },
    ]);
  });

  it('doesn’t ask when the bag has just one of the colours', () => {
    expect(hatchAtHome('aeon-whelp', { bag: colors('gb') }).stored(0)).toEqual(['green']);
  });

  it('takes those of a set that the bag has', () => {
    const game = hatchAtHome('tiamat', { bag: colors('rrwy') });

    expect(game.stored(0)).toEqual(colors('rw'));
    expect(game.events('nothing-drawn')).toHaveLength(3);
    expect(game.fizzled).toEqual([]);
  });

  it('comes before the handler, as on the card', () => {
    const types = hatchAtHome('sky-whelp')
      .log()
      .map(({ type }) => type);

    expect(types.slice(types.indexOf('hatched'), -1)).toEqual([
      ...['hatched', 'handler-moved'],
      ...['domestic-effect', 'element-drawn', 'domestic-effect', 'handler-gained'],
    ]);
  });
});

describe('taking elements off an egg', () => {
  const situation = {
    players: [{}, { handlers: [onEgg(1)] }],
    ground: {
      0: egg('water-drake', ['blue'], colors('rry')),
      1: egg('brimstone-drake', ['red'], ['orange']),
    },
  };

  it('offers each colour of each space once, on any egg', () => {
    const game = hatchAtHome('iceshard-wyvern', situation);

    expect(game.decision).toMatchObject({
      kind: 'remove-elements',
      left: 2,
      slot: null,
      keep: true,
    });
    expect(game.actions).toEqual([
      ...[remove(0, 1, 'red'), remove(0, 1, 'yellow')],
      ...[remove(1, 0, 'red'), remove(1, 1, 'orange'), STOP],
    ]);
  });

  it('takes one at a time, and keeps to the egg of the first', () => {
    const game = hatchAtHome('iceshard-wyvern', situation).act(remove(0, 1, 'red'));

    expect(game.contents(0)[1]).toEqual(colors('ry'));
    expect(game.actions).toEqual([remove(0, 1, 'red'), remove(0, 1, 'yellow'), STOP]);
  });

  it.each([
    ['iceshard-wyvern', true],
    ['iceshard-whelp', false],
  ])('is announced for %s, with kept: %s', (dragon, kept) => {
    const game = hatchAtHome(dragon, situation).act(remove(1, 1, 'orange'));

    expect(game.events('element-removed')).toEqual([
      {
        type: 'element-removed',
        seat: 0,
        slot: 1,
        space: 1,
        dragon: 'brimstone-drake',
        color: 'orange',
        kept,
      },
    ]);
  });

  it.each([
    ['at once', [STOP], []],
    ['after one', [remove(1, 0, 'red'), STOP], ['red']],
  ])('may stop %s', (_, actions, stored) => {
    const game = hatchAtHome('iceshard-wyvern', situation).act(...actions);

    expect(game.stored(0)).toEqual(stored);
    expect(game.events('stopped')).toEqual([{ type: 'stopped', seat: 0 }]);
    expect(game.decision).toBeNull();
  });

  it('ends when that egg has nothing more of the colours', () => {
    const ground = { ...situation.ground, 2: egg('sky-whelp', ['yellow']) };

    expect(
      hatchAtHome('iceshard-wyvern', { ground }).act(remove(2, 0, 'yellow')).decision,
    ).toBeNull();
  });

  it('can complete an unclaimed egg, which hatches wild before any more is taken', () => {
    const game = hatchAtHome('iceshard-wyvern', {
      ground: { 0: egg('water-whelp', ['blue'], colors('rryb')) },
    }).act(remove(0, 1, 'red'));

    expect(game.hatchedWild).toEqual(['water-whelp']);
    expect(game.decision).toBeNull();
  });
});

describe('adopting an egg', () => {
  const situation = {
    players: [{}, { handlers: [onEgg(0)] }],
    ground: {
      0: 'sky-whelp',
      1: egg('void-drake', ['blue']),
      2: 'aeon-whelp',
      3: wild('void-whelp'),
      4: 'nature-whelp',
      5: 'tyche',
    },
    deck: ['whyte'],
  };

  it('offers the unclaimed eggs worth up to 5', () => {
    expect(hatchAtHome('steam-wyrm', situation).actions).toEqual([chooseEgg(1), chooseEgg(4)]);
  });

  it('empties it, refills its slot and hatches it with its own effect', () => {
    const game = hatchAtHome('steam-wyrm', situation).act(chooseEgg(1));
    const log = game.log();

    expect(
      log.slice(
        log.findIndex(({ type }) => type === 'egg-adopted'),
        -1,
      ),
    ).toMatchObject([
      { type: 'egg-adopted', seat: 0, slot: 1, dragon: 'void-drake', colors: ['blue'] },
      { type: 'egg-dealt', slot: 1, dragon: 'whyte' },
      { type: 'hatched', seat: 0, dragon: 'void-drake' },
      { type: 'domestic-effect', dragon: 'void-drake' },
      { type: 'handler-gained' },
    ]);
    expect(game.view().bag).toEqual(FULL_BAG);
    expect(game.player(0).incubator).toEqual([]);
  });

  it('leaves the slot empty when the deck is', () => {
    const game = hatchAtHome('steam-wyrm', { ...situation, deck: [] }).act(chooseEgg(1));

    expect(game.view().ground[1]).toEqual({ kind: 'empty' });
  });
});

describe('releasing an egg', () => {
  const situation = {
    players: [{}, { handlers: [onEgg(0)] }],
    ground: { 0: 'sky-whelp', 1: wild('sky-drake'), 2: egg('tyche', ['yellow']) },
    deck: [],
  };

  it('is optional, even with a single unclaimed egg', () => {
    const game = hatchAtHome('cordath', situation);

    expect(game.actions).toEqual([chooseEgg(2), STOP]);
    expect(game.act(STOP).hatchedWild).toEqual([]);
    expect(game.events('stopped')).toEqual([{ type: 'stopped', seat: 0 }]);
  });

  it('hatches it wild, finished or not', () => {
    const game = hatchAtHome('cordath', situation).act(chooseEgg(2));

    expect(game.events('egg-released')).toEqual([
      { type: 'egg-released', seat: 0, slot: 2, dragon: 'tyche' },
    ]);
    expect(game.events('hatched-wild')).toMatchObject([{ slot: 2, colors: ['yellow'] }]);
  });
});

describe('replacing a handler', () => {
  const situation = {
    players: [
      { handlers: [onEgg(0), READY, incubating('void-wyvern'), onRing(2)] },
      { handlers: [onEgg(1)] },
      { handlers: [READY, onEgg(3)] },
    ],
    ground: ['sky-whelp', 'sky-drake', 'sky-wyvern', egg('tyche', ['yellow'])],
  };

  it('offers the rivals’ eggs, and then the handlers that aren’t incubating', () => {
    const game = hatchAtHome('vadrenox', situation);
    expect(game.actions).toEqual([chooseEgg(1), chooseEgg(3)]);

    game.act(chooseEgg(3));
    expect(game.decision).toEqual({ kind: 'send-handler', seat: 0, dragon: 'vadrenox', slot: 3 });
    expect(game.actions).toEqual([READY, onEgg(0), onRing(2)].map(chooseHandler));
  });

  it('sends the rival’s on a break, and keeps the egg’s elements', () => {
    const game = hatchAtHome('vadrenox', situation).act(chooseEgg(3), chooseHandler(onEgg(0)));

    expect(game.events('egg-seized')).toEqual([
      { type: 'egg-seized', seat: 0, rival: 2, slot: 3, dragon: 'tyche' },
    ]);
    expect(game.events('handler-moved').slice(1, 3)).toMatchObject([
      { seat: 2, handler: 1, from: onEgg(3), to: BREAK, forced: true },
      { seat: 0, handler: 1, from: onEgg(0), to: onEgg(3), forced: false },
    ]);
    expect(game.contents(3)[0]).toEqual(['yellow']);
  });
});

describe('stealing elements', () => {
  it('adds all that one rival has to the thief’s own', () => {
    const game = hatchAtHome('ignatius', {
      players: [
        { elements: colors('rb') },
        { elements: ['green'] },
        {},
        { elements: colors('rw') },
      ],
    });
    expect(game.actions).toEqual([chooseRival(1), chooseRival(3)]);

    game.act(chooseRival(3));
    expect(range(4).map((seat) => game.stored(seat))).toEqual([colors('rrbw'), ['green'], [], []]);
    expect(game.events('elements-stolen')).toEqual([
      { type: 'elements-stolen', seat: 0, rival: 3, elements: pileOf(colors('rw')) },
    ]);
  });
});

describe('stealing a dragon', () => {
  it('takes a rival’s neutral dragon worth up to 9, whose effect doesn’t run again', () => {
    const game = hatchAtHome('draceutrum', {
      players: [
        { dragons: ['nature-whelp'] },
        { dragons: ['sky-whelp', 'nature-wyvern', 'opalescent-drake'] },
        { dragons: ['void-whelp', 'nature-drake'] },
      ],
    });
    expect(game.actions).toEqual(['nature-wyvern', 'nature-drake'].map(chooseDragon));

    game.act(chooseDragon('nature-drake'));
    expect(game.player(0).dragons).toEqual(['nature-whelp', 'draceutrum', 'nature-drake']);
    expect(game.player(2).dragons).toEqual(['void-whelp']);
    expect(game.places(0)).toHaveLength(2);
    expect(game.events('dragon-stolen')).toEqual([
      { type: 'dragon-stolen', seat: 0, rival: 2, dragon: 'nature-drake' },
    ]);
  });

  it('counts towards catching up', () => {
    const game = hatchAtHome('draceutrum', {
      players: [{ dragons: ['void-whelp'], catchUps: 1 }, { dragons: ['nature-wyvern'] }],
    });

    expect(game.places(0)).toHaveLength(3);
  });
});

describe('reordering the deck', () => {
  const ground = ['sky-wyrm', 'void-wyrm', 'aeon-wyrm', 'blood-wyrm', 'water-wyrm', 'xandus'];
  const CARDS = ['tyche', 'tiamat', 'whyte', 'delons'];
  const peeking = (size: number) =>
    hatchAtHome('lusura', { ground, deck: CARDS.slice(0, size), players: [{ handlers: [TOWER] }] });

  it.each([
    { size: 0, picks: [], deck: [] },
    { size: 1, picks: [], deck: ['tyche'] },
    { size: 2, picks: ['tiamat'], deck: ['tiamat', 'tyche'] },
    { size: 3, picks: ['tyche', 'tiamat'], deck: ['tyche', 'tiamat', 'whyte'] },
    { size: 4, picks: ['tiamat', 'whyte'], deck: ['tiamat', 'whyte', 'tyche', 'delons'] },
  ])('of $size cards takes the picks $picks', ({ size, picks, deck }) => {
    const game = peeking(size);
    expect(game.revealed).toBe(size > 0);

    expect(game.act(...picks.map(chooseDragon)).deck).toEqual(deck);
    expect(game.decision).toBeNull();
  });

  it('offers the cards that are still to be put back', () => {
    const game = peeking(4);

    expect(game.actions).toEqual(['tyche', 'tiamat', 'whyte'].map(chooseDragon));
    expect(game.act(chooseDragon('tiamat')).actions).toEqual(['tyche', 'whyte'].map(chooseDragon));
  });

  it('shows the cards to that player alone, and only meanwhile', () => {
    const game = peeking(4);
    expect(game.view(0).peek).toEqual(['tyche', 'tiamat', 'whyte']);
    const othersSee = [game.view(1), game.view('spectator')];

    game.act(chooseDragon('whyte'), chooseDragon('tyche'));
    expect(game.view(0).peek).toEqual([]);
    expect(JSON.stringify([othersSee, game.log(1), game.log()])).not.toMatch(/tyche|tiamat|whyte/);
  });

  it.each([0, 1, 'spectator'])('tells %s once of each step', (viewer) => {
    const game = peeking(2).act(chooseDragon('tiamat'));
    const secret = (fields: object) => (viewer === 0 ? fields : {});

    expect(game.log(viewer).slice(-4, -1)).toEqual([
      { type: 'deck-peeked', seat: 0, count: 2, ...secret({ dragons: ['tyche', 'tiamat'] }) },
      { type: 'card-put-back', seat: 0, depth: 0, ...secret({ dragon: 'tiamat' }) },
      { type: 'card-put-back', seat: 0, depth: 1, ...secret({ dragon: 'tyche' }) },
    ]);
    expect(game.events('deck-peeked', viewer)).toHaveLength(1);
  });
});
