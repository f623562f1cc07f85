import {
  LETTERS,
  STOP,
  colors,
  during,
  egg,
  hatchAtHome,
  hatchWild,
  place,
  remove,
  wild,
} from '../test';
import { COLORS, isSpaceComplete, recipesFor, remainingRecipes, type Color, type Space } from '.';

const unordered = (recipes: readonly (readonly Color[])[]) =>
  recipes.map((recipe) => recipe.toSorted().join()).sort();

const BLACK_MIXES = ['ogp', 'rygp', 'oybp', 'ogrb', 'pryyb', 'rrygb', 'oybbr', 'rryybb'];
const WHITE_MIXES = BLACK_MIXES.map((mix) => `${mix}ryb`);

/** Whyte's egg has one space of each colour. */
const WHYTE = colors('roywbgpk');

/** Seat 0 holds one element of each colour, and may add to a space with these contents. */
function facing(color: Color, contents: string, dragons: string[] = [], wildDragon = 'tyche') {
  const space = WHYTE.indexOf(color);
  const whyte = egg('whyte', ...WHYTE.map((other) => (other === color ? colors(contents) : [])));
  const game = during('place', {
    players: [{ elements: [...COLORS], dragons }],
    ground: { 0: whyte, 1: wild(wildDragon) },
  });
  const offered = game.actions.filter((a) => a.type === 'place' && a.space === space);
  return { game, space: whyte.spaces[space], offered, accepted: offered.map((a) => a.color) };
}

describe('recipes', () => {
  const RECIPES: [Color, string[]][] = [
    ['red', ['r']],
    ['yellow', ['y']],
    ['blue', ['b']],
    ['orange', ['o', 'ry']],
    ['green', ['g', 'yb']],
    ['purple', ['p', 'rb']],
    ['black', ['k', 'ryb', ...BLACK_MIXES]],
    ['white', ['w', ...WHITE_MIXES]],
  ];

  it.each(RECIPES)('for %s are %j', (color, recipes) => {
    expect(unordered(recipesFor(color))).toEqual(unordered(recipes.map(colors)));
  });

  it.each([
    ...RECIPES.flatMap(([color, recipes]) => recipes.map((recipe) => [color, recipe] as const)),
    ['orange', 'yr'],
    ['green', 'by'],
    ['purple', 'br'],
  ] as const)('complete %s with the last element of %s, and not before', (color, letters) => {
    const space = WHYTE.indexOf(color);
    const recipe = colors(letters);
    const game = during('place', {
      players: [{ elements: recipe, dragons: ['aerillia'] }],
      ground: { 0: 'whyte' },
    });

    for (const element of recipe) {
      expect(isSpaceComplete(game.view().ground[0].spaces[space])).toBe(false);
      game.act(place(0, space, element));
    }
    expect(isSpaceComplete(game.view().ground[0].spaces[space])).toBe(true);
  });

  it.each([
    ['red', '', 'r'],
    ['yellow', '', 'y'],
    ['blue', '', 'b'],
    ['orange', '', 'ryo'],
    ['orange', 'r', 'y'],
    ['green', '', 'ybg'],
    ['green', 'y', 'b'],
    ['purple', '', 'rbp'],
    ['purple', 'b', 'r'],
    ['black', '', 'rybogpk'],
    ['black', 'o', 'rybgp'],
    ['black', 'rr', 'ybg'],
    ['black', 'og', 'rbp'],
    ['black', 'rryyb', 'b'],
    ['white', '', 'w'],
    ['orange', 'ry', ''],
    ['black', 'ryb', ''],
    ...Object.entries(LETTERS).map(([letter, color]) => [color, letter, '']),
  ])('let %s holding "%s" accept "%s"', (color, contents, accepted) => {
    expect(facing(color, contents).accepted).toEqual(colors(accepted));
  });
});

describe('a mix that is part of no recipe', () => {
  it.each(['b', 'br'])('such as "%s" for orange is an error', (contents) => {
    const [, space] = egg('steam-whelp', [], colors(contents)).spaces;

    expect(() => isSpaceComplete(space)).toThrow(
      'The mix on this orange space is part of no recipe',
    );
  });
});

describe('what a space still needs', () => {
  const needs = ({ game, space }: { game; space: Space }, viewer) =>
    unordered(remainingRecipes(game.view(), space, viewer));

  it.each([
    ['green', '', ['g', 'yb']],
    ['green', 'b', ['y']],
    ['green', 'by', []],
    ['black', 'og', ['p', 'rb']],
    ['black', 'ryb', []],
    ['white', '', ['w']],
  ])('is, for %s holding "%s", one of %j', (color, contents, recipes) => {
    expect(needs(facing(color, contents), 0)).toEqual(unordered(recipes.map(colors)));
  });

  it('depends on who asks', () => {
    const white = facing('white', 'ogpry', ['aerillia']);

    expect([needs(white, 0), needs(white, 1), needs(white, 'spectator')]).toEqual([
      ['blue'],
      [],
      [],
    ]);
  });

  it('is only black while mixing it is banned', () => {
    expect(needs(facing('black', '', [], 'aerillia'), 0)).toEqual(['black']);
  });
});

describe('mixing white', () => {
  it('opens to the owner of Aerillia', () => {
    expect(facing('white', '', ['aerillia']).accepted).toEqual(colors('rybogpw'));
  });

  it('can’t be carried on by anybody else', () => {
    expect(facing('white', 'r').accepted).toEqual([]);
  });
});

describe('the ban on mixing black', () => {
  it('leaves only black for a black space, and other mixes alone', () => {
    expect(facing('black', '', [], 'aerillia').accepted).toEqual(['black']);
    expect(facing('green', '', [], 'aerillia').accepted).toEqual(colors('ybg'));
  });

  it('doesn’t hold while Aerillia is still an egg', () => {
    const game = during('place', { players: [{ elements: ['red'] }], ground: { 0: 'aerillia' } });

    expect(game.actions).toContainEqual(place(0, 4, 'red'));
  });

  it('empties a half-mixed black, and spares a finished one and other mixes', () => {
    const game = hatchWild('aerillia', 0, {
      ground: {
        5: egg('storm-drake', colors('ry'), ['red']),
        4: egg('water-drake', [], colors('ryb')),
      },
    });

    expect(game.contents(5)).toEqual([[], ['red'], []]);
    expect(game.contents(4)).toEqual([[], colors('ryb'), []]);
    expect(game.events('mix-spoiled')).toEqual([
      { type: 'mix-spoiled', slot: 5, space: 0, dragon: 'storm-drake', colors: colors('ry') },
    ]);
  });

  it('empties a finished black as soon as an element is taken from it', () => {
    const game = hatchAtHome('flamewreathed-wyvern', {
      ground: { 0: wild('aerillia'), 1: egg('storm-drake', colors('ogp'), ['purple']) },
    }).act(remove(1, 0, 'green'));

    expect(game.contents(1)).toEqual([[], ['purple'], []]);
    expect(game.actions).toEqual([remove(1, 1, 'purple'), STOP]);
  });
});

describe('jokers', () => {
  it('stand for any colour that the space accepts', () => {
    const { offered } = facing('green', 'y', ['artifeles']);

    expect(offered).toEqual([
      place(0, 5, 'blue'),
      place(0, 5, 'black', 'blue'),
      place(0, 5, 'white', 'blue'),
    ]);
  });

  it('stand for each other, even under the ban', () => {
    const { offered } = facing('black', '', ['artifeles'], 'aerillia');

    expect(offered).toEqual([place(0, 7, 'black'), place(0, 7, 'white', 'black')]);
  });

  it('count as that colour for the recipe, also for a rival who finishes it', () => {
    const game = during('place', {
      players: [{ elements: ['white'], dragons: ['artifeles'] }, { elements: ['blue', 'yellow'] }],
      ground: { 0: 'arbor-drake' },
    }).act(place(0, 1, 'white', 'yellow'));

    expect(game.events('element-placed')).toMatchObject([{ color: 'white', as: 'yellow' }]);
    expect(game.actions).not.toContainEqual(place(0, 1, 'yellow'));
    game.act(place(0, 1, 'blue'));
    expect(game.contents(0)[1]).toEqual(['white', 'blue']);
    expect(isSpaceComplete(game.view().ground[0].spaces[1])).toBe(true);
  });

  it('can finish a mix in the same turn', () => {
    const game = during('place', {
      players: [{ elements: ['yellow', 'black'], dragons: ['artifeles'] }],
      ground: { 0: 'arbor-drake' },
    }).act(place(0, 1, 'yellow'));

    expect(game.actions).toEqual([place(0, 1, 'black', 'blue'), STOP]);
  });
});
