import type { Color } from '@turnstone/underlings';
import { memo } from 'react';
import { elementColors, ink, mix, shine } from './palette';
import { type ArtProps, disc, Line, Picture, Wash } from './pen';

/** Each gem's silhouette, lit facets and shaded facets, on a 24 × 24 grid. */
const cuts: Record<Color, readonly [outline: string, lit: string, shaded: string]> = {
  red: [
    'M12 7 15.5 3.5H19L22 7V11.5L12 21.5 2 11.5V7L5 3.5H8.5Z',
    'M2 7 5 3.5H8.5L12 7V10.5L7.5 7.5 5.5 10.5 2 11.5ZM12 7 15.5 3.5H19L16.5 7.5 12 10.5Z',
    'M22 7V11.5L12 21.5V16.5L18.5 10.5Z',
  ],
  yellow: [
    'M12 1.8 15.4 8 22.4 9.3 17.5 14.5 18.4 21.6 12 18.5 5.6 21.6 6.5 14.5 1.6 9.3 8.6 8Z',
    'M12 1.8V12.7L8.6 8ZM1.6 9.3 12 12.7 6.5 14.5Z',
    'M22.4 9.3 17.5 14.5 12 12.7ZM18.4 21.6 12 18.5 5.6 21.6 12 12.7Z',
  ],
  blue: [
    'M12 1.5C14 6.5 19.3 10 19.3 15A7.3 7.3 0 0 1 4.7 15C4.7 10 10 6.5 12 1.5Z',
    'M12 1.5V9L8 15H4.7C4.7 10 10 6.5 12 1.5Z',
    'M19.3 15A7.3 7.3 0 0 1 7 20.3L9.5 18H14.5L16 15Z',
  ],
  orange: [
    'M3.5 3.5H20.5V20.5H3.5Z',
    'M3.5 20.5V3.5H20.5L16.5 7.5H7.5V16.5Z',
    'M20.5 3.5V20.5H3.5L7.5 16.5H16.5V7.5Z',
  ],
  green: [
    'M12 2.5 22.4 20.5H1.6Z',
    'M12 2.5V9.5L7.6 17 1.6 20.5Z',
    'M1.6 20.5 7.6 17H16.4L22.4 20.5Z',
  ],
  purple: [
    'M12 1.4 20.3 12 12 22.6 3.7 12Z',
    'M12 1.4V7L8.2 12H3.7Z',
    'M20.3 12 12 22.6V17L15.8 12Z',
  ],
  black: [
    'M8 2.2H16V8H21.8V16H16V21.8H8V16H2.2V8H8Z',
    'M8 2.2H16L13.5 4.7H10.5V10.5H4.7V13.5L2.2 16V8H8Z',
    'M21.8 8V16H16V21.8H8L10.5 19.3H13.5V13.5H19.3V10.5Z',
  ],
  white: [
    disc(12, 12, 9.3),
    disc(9, 8.5, 3),
    'M19.5 6.5A9.3 9.3 0 1 1 5 18.1C13 21 21 14 19.5 6.5Z',
  ],
};

export function Gem({ color }: { color: Color }) {
  const [outline, lit, shaded] = cuts[color];
  return (
    <>
      <path d={outline} fill={color === 'black' ? 'var(--black-gem)' : elementColors[color]} />
      <Wash d={lit} fill={shine} />
      <Wash d={shaded} />
    </>
  );
}

/** A socket is grey where its own colour would be lost on the page. */
const socketColors: Record<Color, string> = {
  ...elementColors,
  black: 'var(--black-socket)',
  white: 'var(--white-socket)',
};

interface ElementProps extends ArtProps {
  color: Color;
  /** Draws the empty socket that waits for this element. */
  hollow?: boolean | undefined;
}

export const ElementIcon = memo(function ElementIcon({ color, hollow, className }: ElementProps) {
  const [outline] = cuts[color];
  // On a dark page black needs a pale edge.
  const black = color === 'black';
  const paint = socketColors[color];
  return (
    <Picture grid={24} outline={2.2} className={className}>
      {hollow ? (
        <>
          <path
            d={outline}
            fill="var(--socket-floor)"
            stroke={black ? 'none' : mix(paint, ink, 60)}
            strokeWidth={2.7}
            paintOrder="normal"
          />
          <Line d={outline} color={paint} width={1.7} />
        </>
      ) : (
        <g stroke={black ? 'var(--black-gem-edge)' : ink}>
          <Gem color={color} />
        </g>
      )}
    </Picture>
  );
});
