import type { Color, Dragon } from '@turnstone/underlings';

/** The same in both themes, so that an element is one colour wherever it is seen. */
export const elementColors: Record<Color, string> = {
  red: '#e0433f',
  yellow: '#f9d13c',
  blue: '#3b8be6',
  orange: '#f68c2c',
  green: '#4cb35c',
  purple: '#9a5fd6',
  black: '#33303f',
  white: '#fbf9f3',
};

/** Black is lifted to slate on shells and hides, or it would swallow their outlines. */
export const pigments: Record<Color, string> = {
  ...elementColors,
  black: 'var(--slate)',
};

export const ink = '#2a1f33';
export const ivory = '#fff1d0';
export const gold = '#f3bd45';
export const wood = '#a9703f';
/** Translucent, to be laid over any colour. */
export const shadow = '#2a104030';
export const shine = '#ffffff59';

export function mix(color: string, other: string, percent: number): string {
  return `color-mix(in oklab,${color},${other} ${percent}%)`;
}

export const darken = (color: string): string => mix(color, '#4a0c3c', 24);
export const lighten = (color: string): string => mix(color, '#fff', 45);

/** The colours that a dragon and its egg share. */
export interface Coat {
  hide: string;
  belly: string;
  wing: string;
  crest: string;
  horn: string;
}

/** The commonest hue of the recipe is the hide, and its other colours trim it. */
export function coatOf({ spaces, family }: Dragon): Coat {
  const count = (color: Color) => spaces.filter((space) => space === color).length;
  const weight = (color: Color) => (color === 'black' || color === 'white' ? 0 : count(color));
  const [main = pigments.white, wing = main, third, fourth] = [...new Set(spaces)]
    .reverse()
    .sort((a, b) => weight(b) - weight(a))
    .map((color) => pigments[color]);
  // A tertiary colour lies between its two hues, which keeps six lines of dragons apart.
  const hide = family === 'tertiary' ? mix(main, wing, 28) : main;
  return {
    hide,
    belly: mix(ivory, fourth ?? hide, fourth && family === 'tetradic' ? 60 : 14),
    wing,
    crest: third ?? wing,
    horn: spaces.includes('black') ? pigments.black : ivory,
  };
}
