import { COLORS, colorsOf } from './colors';
import { addTo, colorsIn, countIn, emptyPile } from './pile';

it.each(COLORS)('keeps %s apart from the other colours', (color) => {
  const pile = emptyPile();

  expect([addTo(pile, color, 3), addTo(pile, color, -1)]).toEqual([3, 2]);

  expect(pile).toEqual({ ...emptyPile(), [color]: 2 });
  expect([countIn(pile, color), colorsOf(colorsIn(pile))]).toEqual([2, [color]]);
});

it('can hold every colour at once', () => {
  const pile = emptyPile();
  for (const color of COLORS) addTo(pile, color, 1);

  expect(colorsOf(colorsIn(pile))).toEqual(COLORS);
});
