import {
  COLORS,
  NO_COLOR,
  hasColor,
  indexOfColor,
  only,
  type Color,
  type ColorSet,
} from './colors';
import type { Egg, Space } from './state';

/** The elements that complete a space, in any order. */
export type Recipe = readonly Color[];

const PRIMARIES: Recipe = ['red', 'yellow', 'blue'];
const ORANGE: Recipe[] = [['orange'], ['red', 'yellow']];
const GREEN: Recipe[] = [['green'], ['yellow', 'blue']];
const PURPLE: Recipe[] = [['purple'], ['red', 'blue']];

/** The eight ways to have all three secondaries, each whole or split. */
const SECONDARIES = ORANGE.flatMap((orange) =>
  GREEN.flatMap((green) => PURPLE.map((purple) => [...orange, ...green, ...purple])),
);

const RECIPES: Record<Color, readonly Recipe[]> = {
  red: [['red']],
  yellow: [['yellow']],
  blue: [['blue']],
  orange: ORANGE,
  green: GREEN,
  purple: PURPLE,
  black: [['black'], PRIMARIES, ...SECONDARIES],
  white: [['white'], ...SECONDARIES.map((secondaries) => [...PRIMARIES, ...secondaries])],
};

/** Every recipe for a colour, whoever may use it. The plain element comes first. */
export function recipesFor(color: Color): readonly Recipe[] {
  return RECIPES[color];
}

export function isSpaceComplete(space: Space): boolean {
  return mixOn(space).complete;
}

export function isEggComplete(egg: Egg): boolean {
  return egg.spaces.every(isSpaceComplete);
}

/** What a space accepts next from somebody who may mix the colours in `mixable`. */
export function acceptedBy(space: Space, mixable: ColorSet): ColorSet {
  const { goal, accepts } = mixOn(space);
  if ((mixable & goal) !== NO_COLOR) return accepts;
  return space.elements.length === 0 ? goal : NO_COLOR;
}

/** Each set of elements with which somebody who may mix those colours could complete a space. */
export function waysToFinish(space: Space, mixable: ColorSet): readonly Recipe[] {
  if (hasColor(mixable, space.color)) return mixOn(space).missing;
  return space.elements.length === 0 ? [[space.color]] : [];
}

/** What some contents of a space amount to. All that can occur are worked out once, on loading. */
interface Mix {
  /** The colour of the space. */
  readonly goal: ColorSet;
  readonly complete: boolean;
  /** What is lacking from each recipe that the contents are part of. Nothing once complete. */
  readonly missing: readonly Recipe[];
  readonly accepts: ColorSet;
  /** The mix with one more element of each of `COLORS`, where that is still part of a recipe. */
  readonly next: readonly (Mix | undefined)[];
}

const EMPTY_MIXES = COLORS.map((color) => mixLacking(only(color), RECIPES[color], new Map()));

function mixOn({ color, elements }: Space): Mix {
  let mix = EMPTY_MIXES[indexOfColor(color)];
  for (const element of elements) mix = mix?.next[indexOfColor(element.as)];
  if (!mix) throw new RangeError(`The mix on this ${color} space is part of no recipe`);
  return mix;
}

function mixLacking(goal: ColorSet, rests: readonly Recipe[], known: Map<string, Mix>): Mix {
  const key = rests.map((rest) => rest.toSorted().join()).join(';');
  const seen = known.get(key);
  if (seen) return seen;

  const complete = rests.some((rest) => rest.length === 0);
  const missing = complete ? [] : rests;
  const accepts = missing.flat().reduce((set, color) => set | only(color), NO_COLOR);
  // A complete mix has a `next` too: after a removal, the first few elements may spell a recipe.
  const next = COLORS.map((color) => {
    const shorter = rests
      .filter((rest) => rest.includes(color))
      .map((rest) => rest.toSpliced(rest.indexOf(color), 1));
    return shorter.length > 0 ? mixLacking(goal, shorter, known) : undefined;
  });

  const mix = { goal, complete, missing, accepts, next };
  known.set(key, mix);
  return mix;
}
