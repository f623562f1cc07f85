import { READY, colors, completeEgg, during, egg, onEgg, place } from '../test';
import { finishersOf, pointsToNextHandler, shortfallOf } from '.';

// The Brimstone Whelp has a red space and an orange one.
const WHELP = 'brimstone-whelp';

describe('what a player lacks', () => {
  function lacking(stored: string, eggs = [egg(WHELP)], dragons: string[] = []) {
    const game = during('move', { players: [{ elements: colors(stored), dragons }] });
    return shortfallOf(game.view(), 0, eggs);
  }

  it.each([
    ['', 'ro'],
    ['r', 'o'],
    ['rr', 'y'],
    ['ro', ''],
    ['rry', ''],
  ])('with “%s” stored is “%s”', (stored, wanted) => {
    expect(lacking(stored)).toEqual(colors(wanted));
  });

  it('counts a mix that is begun', () => {
    expect(lacking('o', [egg(WHELP, ['red'], ['red'])])).toEqual(['yellow']);
  });

  it('spends no element on two eggs', () => {
    expect(lacking('ro', [egg(WHELP), egg(WHELP)])).toEqual(colors('ro'));
  });

  it('keeps an element for the space that can’t do without it', () => {
    const spaces = colors('kr').map((color) => ({ color, elements: [] }));
    expect(lacking('rybogp', [{ ...egg(WHELP), spaces }])).toEqual([]);
  });

  it('lets a joker stand for the rarest colour', () => {
    expect(lacking('w', [egg(WHELP)], ['artifeles'])).toEqual(['red']);
  });
});

describe('who can finish an egg', () => {
  const rich = { elements: colors('ro') };

  it('is everybody with the elements, while it is unclaimed', () => {
    const game = during('move', { players: [rich, {}, rich], ground: { 0: WHELP } });
    expect(finishersOf(game.view(), 0)).toEqual([0, 2]);
  });

  it('is its claimant alone', () => {
    const players = [rich, { ...rich, handlers: [onEgg(0)] }];
    expect(finishersOf(during('move', { players, ground: { 0: WHELP } }).view(), 0)).toEqual([1]);
  });

  it('is nobody once it is complete', () => {
    const players = [{ ...rich, handlers: [onEgg(0)] }];
    const game = during('move', { players, ground: { 0: completeEgg(WHELP) } });
    expect(finishersOf(game.view(), 0)).toEqual([]);
  });

  it('takes a placing turn for each open space', () => {
    const players = [{ elements: colors('rob') }];
    const game = during('place', { players, ground: { 0: WHELP, 1: 'chromatic-whelp' } });
    expect(finishersOf(game.view(), 0)).toEqual([0]);

    game.act(place(1, 2, 'blue'));
    expect(finishersOf(game.view(), 0)).toEqual([]);
  });
});

it.each([
  { dragons: [], handlers: 2, catchUps: 0, points: 12 },
  { dragons: [WHELP], handlers: 2, catchUps: 0, points: 9 },
  { dragons: [WHELP], handlers: 3, catchUps: 0, points: 22 },
  { dragons: [WHELP], handlers: 2, catchUps: 1, points: 22 },
  { dragons: [WHELP], handlers: 4, catchUps: 0, points: undefined },
  { dragons: [WHELP], handlers: 3, catchUps: 2, points: undefined },
])('the next handler is $points points away: %j', ({ handlers, points, ...player }) => {
  const game = during('move', { players: [{ ...player, handlers: Array(handlers).fill(READY) }] });
  expect(pointsToNextHandler(game.player(0))).toBe(points);
});
