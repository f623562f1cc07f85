import {
  FULL_BAG,
  READY,
  aboutToHatchWild,
  almostComplete,
  chooseEgg,
  completeEgg,
  during,
  egg,
  from,
  hatchAtHome,
  hatchWild,
  incubating,
  onEgg,
  wild,
} from '../../test';

describe('the Hatch phase', () => {
  it('lifts a complete claimed egg with its handler, and deals another', () => {
    const game = during('hatch', {
      players: [{}, { handlers: [onEgg(0)] }],
      ground: { 0: egg('steam-whelp', ['blue'], ['red', 'yellow']) },
      deck: ['tyche'],
    });

    expect(game.player(1).incubator).toEqual([{ dragon: 'steam-whelp', lifted: 5, due: 6 }]);
    expect(game.view().bag).toEqual(FULL_BAG);
    expect(game.view().ground[0]).toEqual(egg('tyche'));
    expect(game.log().slice(0, -1)).toEqual([
      { type: 'phase-started', phase: 'hatch' },
      {
        type: 'egg-lifted',
        seat: 1,
        slot: 0,
        dragon: 'steam-whelp',
        colors: ['blue', 'red', 'yellow'],
      },
      {
        type: 'handler-moved',
        seat: 1,
        handler: 0,
        from: onEgg(0),
        to: incubating('steam-whelp'),
        forced: true,
      },
      { type: 'egg-dealt', slot: 0, dragon: 'tyche' },
      { type: 'incubation-started', seat: 1, dragon: 'steam-whelp', due: 6 },
    ]);
    expect(game.revealed).toBe(true);
  });

  it('leaves unfinished eggs and wild dragons, and fills empty slots in reading order', () => {
    const ground = { 0: almostComplete('sky-whelp'), 2: wild('sky-drake'), 4: egg('sky-wyrm') };
    const game = during('hatch', {
      players: [{ handlers: [onEgg(0)] }],
      ground,
      deck: ['tyche', 'tiamat'],
    });

    expect(game.view().ground).toEqual([
      ...[ground[0], egg('tyche'), ground[2]],
      ...[egg('tiamat'), ground[4], { kind: 'empty' }],
    ]);
    expect(game.places(0)).toEqual([onEgg(0), READY]);
  });

  it('reveals nothing when there is nothing to deal', () => {
    expect(during('hatch', { ground: { 0: 'tyche' }, deck: [] }).revealed).toBe(false);
  });

  it('hatches an egg in the round after it was lifted, and frees its handler', () => {
    const game = from('hatch', {
      players: [{ handlers: [onEgg(0)] }],
      ground: { 0: completeEgg('steam-wyvern') },
    });

    expect(game.idleUntil(6, 'place').hatched).toEqual([]);
    expect(game.idleUntil(7, 'draw').events('hatched')).toEqual([
      { type: 'hatched', seat: 0, dragon: 'steam-wyvern' },
    ]);
    expect(game.player(0)).toMatchObject({ dragons: ['steam-wyvern'], incubator: [] });
    expect(game.places(0)).toEqual([READY, READY]);
    expect(game.events('handler-moved').at(-1)).toMatchObject({ to: READY, forced: true });
  });

  it('goes player by player: old eggs hatch, and then new ones incubate', () => {
    const game = during('hatch', {
      leader: 1,
      players: [
        { handlers: [onEgg(1), onEgg(0), incubating('void-wyvern')] },
        { handlers: [onEgg(2), incubating('steam-wyvern'), incubating('nature-wyvern')] },
      ],
      ground: {
        0: completeEgg('sky-whelp'),
        1: completeEgg('void-whelp'),
        2: completeEgg('steam-whelp'),
      },
    });
    const steps = game.log().filter(({ type }) => ['hatched', 'incubation-started'].includes(type));

    expect(steps.map(({ dragon }) => dragon)).toEqual([
      ...['steam-wyvern', 'nature-wyvern', 'steam-whelp'],
      ...['void-wyvern', 'sky-whelp', 'void-whelp'],
    ]);
    expect(game.places(0)).toEqual([incubating('void-whelp'), incubating('sky-whelp'), READY]);
  });

  it('returns a joker to the bag as what it is', () => {
    const game = during('hatch', {
      players: [{ handlers: [onEgg(0)] }],
      ground: { 0: egg('sky-whelp', [{ color: 'black', as: 'yellow' }], ['white']) },
    });

    expect(game.view().bag).toEqual(FULL_BAG);
  });
});

describe('skipping incubation', () => {
  const lifting = {
    players: [{ handlers: [onEgg(3), onEgg(1)] }],
    ground: { 1: completeEgg('steam-wyvern'), 3: completeEgg('void-wyvern') },
  };

  it('hatches the first egg lifted in the same phase, and only that', () => {
    const game = hatchAtHome('norruth', lifting);

    expect(game.hatched).toEqual(['norruth', 'steam-wyvern']);
    expect(game.events('incubation-skipped')).toEqual([
      { type: 'incubation-skipped', seat: 0, dragon: 'steam-wyvern' },
    ]);
    expect(game.player(0)).toMatchObject({ boons: [], incubator: [{ dragon: 'void-wyvern' }] });
  });

  it('waits for its owner’s next egg', () => {
    const game = hatchAtHome('norruth', { ...lifting, players: [{}, ...lifting.players] });

    expect(game.hatched).toEqual(['norruth']);
    expect(game.player(0).boons).toEqual(['norruth']);
  });

  it('beats a delay', () => {
    const players = [{ ...lifting.players[0], boons: ['norruth'] }];
    const game = hatchWild('norruth', 5, { ...lifting, players }, from);

    expect(game.hatched).toEqual(['steam-wyvern']);
    expect(game.player(0).incubator).toEqual([{ dragon: 'void-wyvern', lifted: 5, due: 7 }]);
  });
});

describe('delaying incubation', () => {
  it('adds a round for eggs lifted later in the round, and for no others', () => {
    const game = hatchWild(
      'norruth',
      5,
      {
        players: [{ handlers: [onEgg(0), incubating('void-wyvern')] }],
        ground: { 0: completeEgg('steam-wyvern') },
      },
      from,
    );

    expect(game.view().delay).toBe(0);
    expect(game.idleUntil(7, 'move').hatched).toEqual(['void-wyvern']);
    expect(game.idleUntil(8, 'move').hatched).toEqual(['void-wyvern', 'steam-wyvern']);
  });

  it('adds nothing for an egg that is still waiting out an earlier delay', () => {
    const players = [{ handlers: [incubating('void-wyvern')] }];
    const [game, action] = aboutToHatchWild('norruth', 5, { players });
    game.state.players[0].incubator[0].due++;

    expect(game.act(action).player(0).incubator).toEqual([
      { dragon: 'void-wyvern', lifted: 4, due: 6 },
    ]);
  });

  it('adds a round for eggs that were lifted already', () => {
    const game = hatchAtHome('cordath', {
      players: [{}, { handlers: [onEgg(0), incubating('void-wyvern')] }],
      ground: { 0: completeEgg('sky-whelp'), 5: 'norruth' },
    }).act(chooseEgg(5));

    expect(game.events('incubation-delayed')).toEqual([
      { type: 'incubation-delayed', seat: 1, dragon: 'sky-whelp', due: 7 },
    ]);
    expect(game.events('incubation-started')).toMatchObject([{ dragon: 'sky-whelp', due: 7 }]);
    expect(game.hatched).toEqual(['cordath', 'void-wyvern']);
  });
});
