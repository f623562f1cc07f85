import { at, range } from '@turnstone/engine';

export const COLORS = [
  'red',
  'yellow',
  'blue',
  'orange',
  'green',
  'purple',
  'black',
  'white',
] as const;

export type Color = (typeof COLORS)[number];

export function isColor(value: unknown): value is Color {
  return COLORS.some((color) => color === value);
}

/** A colour's place in `COLORS`. It is asked so often that a switch is worth its lines. */
export function indexOfColor(color: Color): number {
  switch (color) {
    case 'red':
      return 0;
    case 'yellow':
      return 1;
    case 'blue':
      return 2;
    case 'orange':
      return 3;
    case 'green':
      return 4;
    case 'purple':
      return 5;
    case 'black':
      return 6;
    case 'white':
      return 7;
  }
}

/** Some colours, as one bit for each of `COLORS`, so that `&` gives those that two sets share. */
export type ColorSet = number;

export const NO_COLOR: ColorSet = 0;
export const EVERY_COLOR: ColorSet = 2 ** COLORS.length - 1;

export function only(color: Color): ColorSet {
  return 1 << indexOfColor(color);
}

export function hasColor(set: ColorSet, color: Color): boolean {
  return (set & only(color)) !== NO_COLOR;
}

const MEMBERS = range(EVERY_COLOR + 1).map((set) => COLORS.filter((color) => hasColor(set, color)));

export function colorsOf(set: ColorSet): readonly Color[] {
  return at(MEMBERS, set);
}
