import {
  BREAK,
  FULL_BAG,
  READY,
  STOP,
  TOWER,
  almostComplete,
  chooseDragon,
  chooseEgg,
  chooseHandler,
  colors,
  completeEgg,
  during,
  egg,
  enterRing,
  from,
  hatchAtHome,
  hatchWild,
  incubating,
  onEgg,
  onRing,
  place,
  remove,
  rest,
  stay,
  wild,
} from '../test';
import { isEggComplete } from '.';

const incomes = (game) =>
  game.events('element-drawn').filter(({ source }) => source.at === 'dragon');

describe('a wild chain', () => {
  it('crosses the grid, each egg with its whole chain before the next', () => {
    const game = hatchWild('aeon-wyrm', 0, {
      seats: 3,
      ground: {
        1: 'sky-wyrm',
        2: 'void-wyrm',
        6: 'blood-wyrm',
        10: 'steam-wyrm',
        11: 'lusura',
        4: 'norruth',
      },
    });

    expect(game.events('hatched-wild').map(({ slot }) => slot)).toEqual([0, 1, 2, 6, 10, 11, 4]);
  });

  it('runs on through the eggs that added elements complete, in reading order', () => {
    const game = hatchWild('undine-whelp', 1, {
      ground: {
        0: almostComplete('steam-whelp'),
        2: almostComplete('void-whelp'),
        3: almostComplete('harvest-whelp'),
      },
    });

    expect(game.hatchedWild).toEqual([
      'undine-whelp',
      'steam-whelp',
      'void-whelp',
      'harvest-whelp',
    ]);
    expect(game.view().bag).toEqual(FULL_BAG);
  });

  it('spares a complete egg that loses an element before its turn', () => {
    const game = hatchWild('xandus', 5, {
      ground: {
        0: egg('abyssal-whelp', ['red'], ['orange'], [], ['green']),
        1: almostComplete('void-whelp'),
      },
    });

    expect(game.hatchedWild).toEqual(['xandus', 'abyssal-whelp']);
    expect(game.contents(1)).toEqual([['blue'], []]);
  });

  it('reaches an egg that an earlier link has left unclaimed', () => {
    const game = hatchWild('aeon-wyrm', 1, {
      players: [{ handlers: [onEgg(2)] }],
      ground: { 0: 'vadrenox', 2: 'sky-whelp' },
    });

    expect(game.hatchedWild).toEqual(['aeon-wyrm', 'vadrenox', 'sky-whelp']);
  });

  it('runs to its end after its own dragon has been shuffled away', () => {
    const game = hatchWild('aeon-wyrm', 1, {
      ground: { 0: 'tiamat', 2: 'lusura' },
      deck: ['tyche'],
    });

    expect(game.view().ground[1]).toEqual(egg('tyche'));
    expect(game.hatchedWild).toEqual(['aeon-wyrm', 'tiamat', 'lusura']);
  });

  it('can be set off by a destroyed element, which completes a mix', () => {
    const game = hatchWild('electric-drake', 0, {
      ground: { 1: egg('water-whelp', ['blue'], colors('oryb')) },
    });

    expect(game.hatchedWild).toEqual(['electric-drake', 'water-whelp']);
  });

  it.each(['tyche', 'vadrenox'])('takes a complete egg whose handler %s dismisses', (dragon) => {
    const situation = {
      players: [{ handlers: [onEgg(1)] }],
      ground: { 1: completeEgg('sky-whelp') },
    };

    expect(hatchWild(dragon, 0, situation).hatchedWild).toEqual([dragon, 'sky-whelp']);
  });

  it('completes a claimed egg for its owner', () => {
    const situation = {
      players: [{}, { handlers: [onEgg(1)] }],
      ground: { 1: almostComplete('void-whelp') },
    };
    const game = hatchWild('undine-whelp', 0, situation, from);

    expect(game.hatchedWild).toEqual(['undine-whelp']);
    expect(game.player(1).incubator).toMatchObject([{ dragon: 'void-whelp' }]);
  });
});

describe('a chain in the Hatch phase', () => {
  const situation = {
    players: [{}, { handlers: [onEgg(1), incubating('steam-wyvern')] }],
    ground: { 0: 'undine-whelp', 1: almostComplete('void-whelp') },
  };

  it('settles before the next player’s eggs hatch', () => {
    const log = hatchAtHome('cordath', situation).act(chooseEgg(0)).log();

    expect(
      log.filter(({ type }) => type.startsWith('hatched')).map(({ dragon }) => dragon),
    ).toEqual(['cordath', 'undine-whelp', 'steam-wyvern']);
  });

  it('leaves a claimed egg that it completes for the next round’s lifting', () => {
    const game = hatchAtHome('cordath', situation, from).act(chooseEgg(0));

    expect(isEggComplete(game.view().ground[1])).toBe(true);
    expect(game.idleUntil(7, 'draw').player(1).incubator).toMatchObject([{ lifted: 6 }]);
  });

  it('can’t dismiss the handler of a lifted egg', () => {
    const game = hatchAtHome('cordath', {
      players: [{}, { handlers: [onEgg(1)] }],
      ground: { 0: 'vadrenox', 1: completeEgg('void-whelp') },
    }).act(chooseEgg(0));

    expect(game.places(1)[0]).toEqual(incubating('void-whelp'));
  });
});

describe('a chain in the final hatching', () => {
  it('changes the scores, and the hatching goes on after it', () => {
    const game = from('hatch', {
      round: 15,
      players: [{ handlers: [onEgg(0)] }, { handlers: [onEgg(1)], dragons: ['tyche'] }],
      ground: { 0: completeEgg('cordath'), 1: completeEgg('nature-wyvern'), 2: 'draceutrum' },
    }).act(chooseEgg(2));

    expect(game.outcome).toMatchObject({ standings: [{ score: 20 }, { score: 9 }] });
  });
});

describe('the swarm arriving', () => {
  it('in the Hatch phase waits for the deal, and then hatches every unclaimed egg', () => {
    const game = during('hatch', {
      swarm: 'apiara',
      deck: ['apiara', 'lusura', 'ignatius'],
      players: [{ handlers: [onEgg(3), incubating('steam-wyvern')] }],
      ground: { 0: 'norruth', 3: 'sky-whelp', 5: 'aerillia' },
    });

    expect(game.log().slice(1, 4)).toEqual([
      { type: 'swarm-arrived', slot: 1, dragon: 'apiara' },
      { type: 'egg-dealt', slot: 2, dragon: 'lusura' },
      { type: 'egg-dealt', slot: 4, dragon: 'ignatius' },
    ]);
    expect(game.hatchedWild).toEqual(['norruth', 'lusura', 'ignatius', 'aerillia']);
    expect(game.hatched).toEqual(['steam-wyvern']);
  });

  it('loses the game when no egg is claimed', () => {
    const ground = ['norruth', 'lusura', 'ignatius', 'aerillia', 'whyte'];
    const game = from('hatch', { swarm: 'apiara', deck: ['apiara'], ground });

    expect(game.outcome).toEqual({ kind: 'everybody-lost' });
  });

  it('in an adopted egg’s slot has its way before that egg hatches, and can’t delay it', () => {
    const game = hatchAtHome('steam-wyrm', {
      swarm: 'apiara',
      deck: ['apiara'],
      players: [{ handlers: [onEgg(5), TOWER] }],
      ground: ['void-drake', 'norruth', 'keldroth', 'lusura', 'aerillia', 'sky-wyrm'],
    });
    expect(game.decision).toMatchObject({ kind: 'lose-handler' });
    expect(game.hatched).toEqual(['steam-wyrm']);

    expect(game.act(chooseHandler(TOWER)).hatched).toEqual(['steam-wyrm', 'void-drake']);
    expect(game.events('incubation-delayed')).toEqual([]);
  });

  it('in a reshuffle hatches the new eggs too', () => {
    const game = hatchWild('tiamat', 0, {
      swarm: 'apiara',
      deck: ['apiara', 'lusura'],
      ground: { 1: 'sky-whelp', 3: 'sky-drake' },
    });

    expect(game.hatchedWild).toEqual(['tiamat', 'lusura']);
  });
});

describe('a wild dragon that is reshuffled', () => {
  const reshuffling = (dragon: string, elements = []) =>
    hatchWild(
      'tiamat',
      0,
      { players: [{ elements }], ground: { 1: wild(dragon), 5: 'storm-drake' }, deck: [] },
      from,
    );

  it.each(['sky-whelp', 'apiara'])('is an ordinary egg again, like %s', (dragon) => {
    expect(reshuffling(dragon).view().ground[1]).toEqual(egg(dragon));
  });

  it('ends its famine', () => {
    expect(reshuffling('lusura').stored(1)).toHaveLength(2);
  });

  it('lifts its ban', () => {
    expect(reshuffling('aerillia', ['red']).actions).toContainEqual(place(5, 0, 'red'));
  });
});

describe('a lasting effect', () => {
  it('pays the thief of its dragon', () => {
    const game = hatchAtHome('draceutrum', { players: [{}, { dragons: ['nature-wyvern'] }] }, from);

    expect(incomes(game)).toMatchObject([{ seat: 0, color: 'red' }]);
  });

  it('goes with its dragon in a trade', () => {
    const game = hatchWild('cordath', 0, {
      players: [{ dragons: ['artifeles'], elements: ['black'] }, { elements: ['white'] }],
      ground: { 5: 'void-whelp' },
    });
    expect(game.seat).toBe(1);

    expect(game.act(place(5, 0, 'white', 'blue')).decision).toBeNull();
  });

  it('stops paying when its dragon is returned', () => {
    const game = hatchWild('draceutrum', 0, { players: [{ dragons: ['whyte'] }] }, from);

    expect(incomes(game)).toEqual([]);
  });

  it.each([
    ['is returned', 'aerystrasza', []],
    ['only changes hands', 'cordath', colors('ro')],
  ])('to mix white, when its dragon %s, leaves a half-mixed white as %s', (_, dragon, left) => {
    const game = hatchWild(dragon, 0, {
      players: [{ dragons: ['aerillia'] }],
      ground: { 5: egg('arbor-drake', colors('ro')) },
    });

    expect(game.contents(5)[0]).toEqual(left);
  });

  it('to share a ring space leaves the two standing when it goes, but admits no more', () => {
    const players = [{ dragons: ['apiara'], handlers: [onRing(3), onRing(3), onRing(8), READY] }];
    const game = hatchWild('aerystrasza', 0, { players, leader: 1, deck: ['tyche'] }, from);

    expect(game.places(0).slice(0, 2)).toEqual([onRing(3), onRing(3)]);
    expect(game.idleUntil(6, 'move').actions).not.toContainEqual(enterRing(8));
  });
});

describe('a joker on an egg', () => {
  const joker = { color: 'black', as: 'red' } as const;
  const ground = { 1: egg('blood-drake', [joker], ['white']) };

  it('is safe from what destroys or takes the colour that it stands for', () => {
    expect(hatchWild('aeon-whelp', 0, { ground }).contents(1)[0]).toEqual(['black']);
    expect(hatchAtHome('iceshard-wyvern', { ground }).fizzled).toEqual(['iceshard-wyvern']);
  });

  it('is destroyed as its own colour, and goes to the bag as that', () => {
    const game = hatchWild('artifeles', 0, { ground });

    expect(game.contents(1).flat()).toEqual([]);
    expect(game.view().bag).toEqual(FULL_BAG);
  });

  it('stays in a mix from which the real colour is taken', () => {
    const game = hatchAtHome('iceshard-wyvern', {
      ground: { 1: egg('storm-drake', [joker, 'red']) },
    });
    expect(game.actions).toEqual([remove(1, 0, 'red'), STOP]);

    expect(game.act(remove(1, 0, 'red')).contents(1)[0]).toEqual(['black']);
  });
});

describe('a lost handler', () => {
  it('leaves the egg that it was incubating to hatch', () => {
    const players = [{ handlers: [incubating('steam-wyvern'), READY, BREAK] }];
    const game = hatchWild('keldroth', 0, { players }, from);

    expect(game.act(chooseHandler(incubating('steam-wyvern'))).hatched).toEqual(['steam-wyvern']);
    expect(game.places(0)).toHaveLength(2);
  });

  it('can leave Vadrenox’s owner with nobody to send', () => {
    const game = hatchWild(
      'keldroth',
      0,
      {
        players: [
          { handlers: ['vadrenox', 'sky-wyrm', 'void-wyvern'].map(incubating) },
          { handlers: [onEgg(5)] },
        ],
        ground: { 5: 'tyche' },
      },
      from,
    ).act(chooseHandler(incubating('vadrenox')));

    expect(game.fizzled).toEqual(['vadrenox']);
    expect(game.player(0).handlers.map(({ id }) => id)).toEqual([1, 2, 3, 4]);
  });

  it('lets its complete egg hatch wild, once everybody has chosen', () => {
    const game = hatchWild('keldroth', 0, {
      players: [{ handlers: [onEgg(5), READY, READY] }, { handlers: [TOWER, READY, READY] }],
      ground: { 5: completeEgg('sky-whelp') },
    }).act(chooseHandler(onEgg(5)));

    expect(game.hatchedWild).toEqual(['keldroth']);
    expect(game.act(chooseHandler(TOWER)).hatchedWild).toEqual(['keldroth', 'sky-whelp']);
  });

  it('is, of two in one place, the one that has moved', () => {
    const game = during('move', {
      players: [{ handlers: [onRing(4), onRing(3), TOWER] }, { handlers: [onEgg(0), TOWER] }],
      ground: { 0: completeEgg('keldroth') },
    }).act(stay(onRing(3)), rest(onEgg(0)), chooseHandler(onRing(4)));

    expect(game.actions).toEqual([stay(onRing(4)), rest(onRing(4))]);
  });
});

describe('catching up through a trade', () => {
  it('helps whichever side reaches the points', () => {
    const game = hatchWild('cordath', 0, {
      players: [
        { dragons: ['tyche'], catchUps: 1 },
        { dragons: ['void-whelp', 'sky-whelp'] },
        { dragons: ['whyte', 'tiamat'], catchUps: 2 },
      ],
    }).act(chooseDragon('void-whelp'));
    expect(game.events('handler-gained')).toMatchObject([{ seat: 1, cause: 'catch-up' }]);

    const poorest = hatchWild('cordath', 0, { players: [{}, { dragons: ['tyche'], catchUps: 1 }] });
    expect(poorest.events('handler-gained')).toMatchObject([{ seat: 0, cause: 'catch-up' }]);
  });

  it('doesn’t count a dragon that is only half traded', () => {
    const game = hatchWild('cordath', 0, {
      players: [{ dragons: ['sky-drake'] }, { dragons: ['void-drake', 'sky-whelp'], catchUps: 1 }],
    }).act(chooseDragon('void-drake'));

    expect(game.events('handler-gained')).toEqual([]);
  });

  it('brings a handler that may still move, in the Move phase', () => {
    const game = during('move', {
      players: [
        { handlers: [onEgg(0), TOWER] },
        { handlers: [TOWER, TOWER], dragons: ['tyche'], catchUps: 1 },
      ],
      ground: { 0: completeEgg('cordath') },
    }).act(rest(onEgg(0)));

    expect(game.decision).toEqual({ kind: 'move', seat: 0 });
  });
});
