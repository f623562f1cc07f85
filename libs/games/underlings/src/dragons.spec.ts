import { READY, TOWER, colors, egg, hatchAtHome, hatchWild, onEgg, type Play } from '../test';
import * as checks from '../test/card-checks';
import { COLORS, DRAGONS, dragonOf, isDragonId } from '.';

const { adds, adopts, collects, destroys, draws, earns, gains, picks, takesOff, wakes } = checks;
const ANY = 'rybogpkw';

/** Each card, what it does for an owner, and what it does in the wild. */
const CARDS: [string, checks.Check[], checks.Check][] = [
  ['abyssal-whelp', [picks('yp')], destroys(2, 'yp')],
  ['abyssal-wyrm', [gains(1)], wakes()],
  ['aeon-whelp', [picks('rg')], destroys(2, 'rg')],
  ['aeon-wyrm', [gains(1)], wakes()],
  ['aerillia', [checks.mixesWhite], checks.bansBlack],
  ['aerystrasza', [takesOff(3, 'o')], checks.leaves('void-drake', 'nature-whelp')],
  ['apiara', [checks.sharesRing], checks.swarms],
  ['arbor-drake', [gains(1)], adds('gg')],
  ['arbor-whelp', [picks('yb')], adds('g')],
  [
    'artifeles',
    [checks.playsJokers],
    destroys(2, 'kw', ['near', 'nearClaimed', 'far', 'farClaimed']),
  ],
  ['blood-drake', [draws(ANY), gains(1)], adds('rw')],
  ['blood-whelp', [collects('r'), gains(1)], adds('w')],
  ['blood-wyrm', [earns('r'), gains(1)], wakes()],
  ['blood-wyvern', [collects('w'), gains(1)], wakes('monochromatic')],
  ['brimstone-drake', [gains(1)], adds('or')],
  ['brimstone-whelp', [picks('ro')], adds('o')],
  ['brimstone-wyrm', [adopts], wakes()],
  ['brimstone-wyvern', [earns('r')], wakes('tertiary')],
  ['chromatic-drake', [draws('ryb'), gains(1)], destroys(1, 'ryb', ['nearClaimed'])],
  ['chromatic-whelp', [picks('ryb')], wakes('triadic')],
  ['chromatic-wyvern-blue', [takesOff(1, 'b')], adds('ryb')],
  ['chromatic-wyvern-red', [takesOff(1, 'r')], adds('ryb')],
  ['chromatic-wyvern-yellow', [takesOff(1, 'y')], adds('ryb')],
  ['cordath', [checks.releases], checks.forcesTrades],
  ['delons', [earns('ryo')], checks.floods('red', colors('ropk'))],
  ['draceutrum', [checks.kidnaps], checks.leaves('sky-wyrm', 'void-drake')],
  ['electric-drake', [gains(1)], destroys(1, 'o')],
  ['electric-whelp', [picks('yp')], adds('p')],
  ['electric-wyrm', [adopts], wakes()],
  ['electric-wyvern', [earns('y')], wakes('complementary')],
  ['ethereal-drake', [gains(1)], adds('gb')],
  ['ethereal-whelp', [picks('yg')], adds('g')],
  ['ethereal-wyrm', [adopts], wakes()],
  ['ethereal-wyvern', [earns('y')], wakes('tertiary')],
  ['flamewreathed-whelp', [checks.knocksOff(2, 'bgp')], destroys(2, 'bgp')],
  ['flamewreathed-wyvern', [takesOff(2, 'bgp')], wakes()],
  ['harvest-drake', [gains(1)], adds('oo')],
  ['harvest-whelp', [picks('ry')], adds('o')],
  ['iceshard-whelp', [checks.knocksOff(2, 'ryo')], destroys(2, 'ryo')],
  ['iceshard-wyvern', [takesOff(2, 'ryo')], wakes()],
  ['ignatius', [checks.robs], checks.burnsStores],
  ['keldroth', [gains(4)], checks.eatsHandlers],
  ['lusura', [checks.foresees], checks.starves],
  ['nature-drake', [gains(1)], destroys(1, 'g')],
  ['nature-whelp', [picks('rg')], adds('g')],
  ['nature-wyrm', [adopts], wakes()],
  ['nature-wyvern', [earns('r')], wakes('complementary')],
  ['nebula-whelp', [picks('bo')], destroys(2, 'bo')],
  ['nebula-wyrm', [gains(1)], wakes()],
  ['norruth', [checks.hurries], checks.delays],
  ['opalescent-drake', [draws('ogp')], destroys(1, 'ogp')],
  ['opalescent-whelp', [gains(1)], wakes('triadic')],
  ['opalescent-wyrm-green', [takesOff(1, 'g')], wakes()],
  ['opalescent-wyrm-orange', [takesOff(1, 'o')], wakes()],
  ['opalescent-wyrm-purple', [takesOff(1, 'p')], wakes()],
  ['sky-drake', [draws(ANY), gains(1)], adds('yw')],
  ['sky-whelp', [collects('y'), gains(1)], adds('w')],
  ['sky-wyrm', [earns('y'), gains(1)], wakes()],
  ['sky-wyvern', [collects('w'), gains(1)], wakes('monochromatic')],
  ['steam-drake', [gains(1)], destroys(1, 'p')],
  ['steam-whelp', [picks('bo')], adds('o')],
  ['steam-wyrm', [adopts], wakes()],
  ['steam-wyvern', [earns('b')], wakes('complementary')],
  ['storm-drake', [gains(1)], adds('pp')],
  ['storm-whelp', [picks('rb')], adds('p')],
  ['sunstone-drake', [gains(1)], adds('yo')],
  ['sunstone-whelp', [picks('yo')], adds('y')],
  ['sunstone-wyrm', [adopts], wakes()],
  ['sunstone-wyvern', [earns('y')], wakes('tertiary')],
  ['tiamat', [collects('rbgkw')], checks.reshuffles],
  ['twilight-drake', [gains(1)], adds('rp')],
  ['twilight-whelp', [picks('rp')], adds('r')],
  ['twilight-wyrm', [adopts], wakes()],
  ['twilight-wyvern', [earns('r')], wakes('tertiary')],
  ['tyche', [checks.choosesDraws], checks.scaresNeighbours],
  ['undine-drake', [gains(1)], adds('bg')],
  ['undine-whelp', [picks('bg')], adds('b')],
  ['undine-wyrm', [adopts], wakes()],
  ['undine-wyvern', [earns('b')], wakes('tertiary')],
  ['vadrenox', [checks.seizes, gains(1)], checks.scaresEverybody],
  ['void-drake', [gains(1)], adds('pr')],
  ['void-whelp', [picks('bp')], adds('p')],
  ['void-wyrm', [adopts], wakes()],
  ['void-wyvern', [earns('b')], wakes('tertiary')],
  ['water-drake', [draws(ANY), gains(1)], adds('bk')],
  ['water-whelp', [collects('b'), gains(1)], adds('k')],
  ['water-wyrm', [earns('b'), gains(1)], wakes()],
  ['water-wyvern', [collects('k'), gains(1)], wakes('monochromatic')],
  ['whyte', [earns(ANY)], destroys(2, ANY, ['nearClaimed', 'farClaimed'])],
  ['xandus', [earns('bgp')], checks.floods('blue', colors('bgpk'))],
];

const EFFECTS = DRAGONS.flatMap(({ domestic, wild }) => [...domestic, ...wild]);

describe('the cards', () => {
  it('are 90, worth 846 points, and all in the table', () => {
    expect(DRAGONS.map(({ id }) => id)).toEqual(CARDS.map(([id]) => id));
    expect(new Set(DRAGONS.map(({ id }) => id)).size).toBe(90);
    expect(DRAGONS.reduce((sum, { points }) => sum + points, 0)).toBe(846);
  });

  it('use only the words that their types know', () => {
    const used = (words: string[]) => [...new Set(words)].sort();
    const named = EFFECTS.flatMap((effect) => ('colors' in effect ? effect.colors : []));

    expect(used([...named, ...DRAGONS.flatMap(({ spaces }) => spaces)])).toEqual(used([...COLORS]));
    expect(used(DRAGONS.map(({ temperature }) => temperature))).toEqual([
      'cool',
      'neutral',
      'warm',
    ]);
    expect(used(DRAGONS.map(({ family }) => family)).join(' ')).toBe(
      'complementary harmonic legendary monochromatic tertiary tetradic triadic',
    );
    expect(used(EFFECTS.map(({ kind }) => kind))).toHaveLength(34);
  });

  it('are found by id', () => {
    expect(dragonOf('keldroth').name).toBe("Kel'Droth");
    expect(() => dragonOf('smaug')).toThrow('There is no dragon called smaug');
    expect(['tyche', 'smaug', 'constructor', 7].map(isDragonId)).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });
});

describe.each(CARDS)('%s', (dragon, domestic, wild) => {
  const card = dragonOf(dragon);

  it('does its work for an owner', () => {
    expect(card.domestic).toHaveLength(domestic.length);
    for (const check of domestic) check(dragon);
  });

  it('does its work in the wild', () => {
    expect(card.wild).toHaveLength(1);
    wild(dragon);
  });

  it('announces each of its effects', () => {
    expect(finish(hatchAtHome(dragon)).events('domestic-effect')).toEqual(
      card.domestic.map((effect) => ({ type: 'domestic-effect', seat: 0, dragon, effect })),
    );
    expect(hatchWild(dragon, 1).events('wild-effect')).toEqual(
      card.wild.map((effect) => ({ type: 'wild-effect', slot: 1, dragon, effect })),
    );
  });
});

/** A dragon for each kind of effect, and when it finds nothing to act on. */
const KINDS: Record<'domestic' | 'wild', [kind: string, dragon: string, fizzles: string][]> = {
  domestic: [
    ['gain-handlers', 'aeon-wyrm', 'nothing'],
    ['collect-one', 'aeon-whelp', 'nothing, an empty bag'],
    ['collect-each', 'tiamat', 'nothing, an empty bag'],
    ['draw-one', 'opalescent-drake', 'nothing, an empty bag'],
    ['income', 'steam-wyvern', 'never'],
    ['take-from-eggs', 'iceshard-wyvern', 'nothing'],
    ['destroy-from-eggs', 'iceshard-whelp', 'nothing'],
    ['adopt-egg', 'steam-wyrm', 'nothing'],
    ['release-egg', 'cordath', 'nothing'],
    ['replace-handler', 'vadrenox', 'nothing'],
    ['steal-elements', 'ignatius', 'nothing'],
    ['steal-dragon', 'draceutrum', 'nothing'],
    ['reorder-deck', 'lusura', 'nothing, an empty deck'],
    ['choose-next-draws', 'tyche', 'never'],
    ['skip-incubation', 'norruth', 'never'],
    ['mix-white', 'aerillia', 'never'],
    ['black-and-white-jokers', 'artifeles', 'never'],
    ['share-field-space', 'apiara', 'never'],
  ],
  wild: [
    ['hatch-adjacent', 'aeon-wyrm', 'nothing'],
    ['add-to-adjacent', 'sunstone-drake', 'nothing'],
    ['flood', 'delons', 'nothing'],
    ['destroy', 'aeon-whelp', 'nothing'],
    ['destroy-stored-elements', 'ignatius', 'nothing'],
    ['dismiss-adjacent-handlers', 'tyche', 'nothing'],
    ['dismiss-all-handlers', 'vadrenox', 'nothing'],
    ['lose-handlers', 'keldroth', 'nothing'],
    ['famine', 'lusura', 'never'],
    ['ban-mixing-black', 'aerillia', 'never'],
    ['delay-incubation', 'norruth', 'never'],
    ['reshuffle-adjacent', 'tiamat', 'nothing'],
    ['return-dragons', 'draceutrum', 'nothing'],
    ['return-best-dragons', 'aerystrasza', 'nothing'],
    ['trade-with-poorest', 'cordath', 'nothing'],
    ['swarm', 'apiara', 'never'],
  ],
};

/** Something for every effect to act on. */
const BUSY = {
  players: [
    {},
    { handlers: [onEgg(0), READY, TOWER], elements: ['black'], dragons: ['nature-whelp'] },
  ],
  ground: { 0: egg('whyte', ['red']), 2: 'brimstone-drake' },
};

/** Nothing for any effect to act on. The owner has every handler, and claims the only egg. */
const BARE = {
  domestic: {
    players: [{ handlers: [onEgg(0), READY, READY] }],
    ground: { 0: 'xandus' },
    bag: [],
    deck: [],
  },
  wild: {},
};

describe.each(['domestic', 'wild'] as const)('each %s effect', (sort) => {
  it('is in the table', () => {
    const kinds = DRAGONS.flatMap((card) => card[sort].map(({ kind }) => kind));
    expect(new Set(KINDS[sort].map(([kind]) => kind))).toEqual(new Set(kinds));
  });

  describe.each([
    ['plenty', BUSY],
    ['an empty bag', { ...BUSY, bag: [] }],
    ['an empty deck', { ...BUSY, deck: [] }],
    ['nothing', BARE[sort]],
  ])('at a table with %s', (setting, situation) => {
    it.each(KINDS[sort])('%s runs to its end', (kind, dragon, fizzles) => {
      const game = finish(
        sort === 'wild' ? hatchWild(dragon, 1, situation) : hatchAtHome(dragon, situation),
      );

      expect(dragonOf(dragon)[sort][0].kind).toBe(kind);
      expect(game.fizzled.includes(dragon)).toBe(fizzles.includes(setting));
      expect(game.view().chain).toEqual([]);
    });
  });
});

/** Takes the first option until the phase is over. */
function finish(game: Play): Play {
  while (game.decision) game.act(game.actions[0]);
  return game;
}
