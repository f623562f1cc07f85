import { COLORS, type Color, type ColorSet } from './colors';

/** Loose elements, counted by colour: the bag, or what a player has stored. */
export type Pile = Record<Color, number>;

export function emptyPile(): Pile {
  return { red: 0, yellow: 0, blue: 0, orange: 0, green: 0, purple: 0, black: 0, white: 0 };
}

// These spell the colours out: reading a field by name is many times faster than by variable.

export function copyPile({ red, yellow, blue, orange, green, purple, black, white }: Pile): Pile {
  return { red, yellow, blue, orange, green, purple, black, white };
}

export function sizeOf({ red, yellow, blue, orange, green, purple, black, white }: Pile): number {
  return red + yellow + blue + orange + green + purple + black + white;
}

export function countIn(pile: Pile, color: Color): number {
  switch (color) {
    case 'red':
      return pile.red;
    case 'yellow':
      return pile.yellow;
    case 'blue':
      return pile.blue;
    case 'orange':
      return pile.orange;
    case 'green':
      return pile.green;
    case 'purple':
      return pile.purple;
    case 'black':
      return pile.black;
    case 'white':
      return pile.white;
  }
}

export function addTo(pile: Pile, color: Color, count: number): number {
  switch (color) {
    case 'red':
      return (pile.red += count);
    case 'yellow':
      return (pile.yellow += count);
    case 'blue':
      return (pile.blue += count);
    case 'orange':
      return (pile.orange += count);
    case 'green':
      return (pile.green += count);
    case 'purple':
      return (pile.purple += count);
    case 'black':
      return (pile.black += count);
    case 'white':
      return (pile.white += count);
  }
}

export function colorsIn(pile: Pile): ColorSet {
  return (
    Math.sign(pile.red) |
    (Math.sign(pile.yellow) << 1) |
    (Math.sign(pile.blue) << 2) |
    (Math.sign(pile.orange) << 3) |
    (Math.sign(pile.green) << 4) |
    (Math.sign(pile.purple) << 5) |
    (Math.sign(pile.black) << 6) |
    (Math.sign(pile.white) << 7)
  );
}

/** Moves every element of one pile to another, and says what was moved. */
export function pour(from: Pile, to: Pile): Pile {
  const poured = copyPile(from);
  for (const color of COLORS) {
    to[color] += from[color];
    from[color] = 0;
  }
  return poured;
}
