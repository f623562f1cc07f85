import type { Dragon, Family } from '@turnstone/underlings';
import { memo, type ReactNode, useId } from 'react';
import { type Coat, coatOf, gold, ink, ivory, lighten, pigments } from './palette';
import { type ArtProps, burst, disc, Line, Picture, Put, repeat, Wash } from './pen';

const shell = 'M50 4C69 4 85 37 85 61C85 82 70 95 50 95S15 82 15 61C15 37 31 4 50 4Z';
const gap = 'M10 40 26 46 34 33 46 40 56 31 66 41 76 34 90 42 77 52 68 62 58 55 48 64 38 55 28 59Z';

const wave = (y: number) => `M5 ${y}q7.5-9 15 0t15 0 15 0 15 0 15 0 15 0`;
const zigzag = (y: number) => `M5 ${y}l${'9 11 9-11 '.repeat(5)}`;
const tongues = (y: number) => `M8 ${y}${'c10 0 14-10 11-22 9 8 2 22 10 22'.repeat(4)}V99H8Z`;
/** Rows sag in the middle, as if they ran round the shell. */
const sag = (x: number) => Math.round(-((x - 50) ** 2) / 22) / 10;

/** `paint` walks through the recipe's colours, as far as a pattern asks. */
type Pattern = (coat: Coat, paint: (index: number) => string) => ReactNode;

const patterns: Record<Family, Pattern> = {
  monochromatic: ({ wing }, paint) => (
    <>
      <Wash
        d={
          disc(58, 24, 8) + disc(27, 56, 10) + disc(62, 62, 12) + disc(40, 88, 8) + disc(82, 42, 7)
        }
        fill={wing}
      />
      <Wash
        d={disc(44, 41, 4) + disc(31, 27, 4) + disc(40, 71, 3) + disc(72, 84, 4) + disc(64, 41, 2)}
        fill={paint(2) === pigments.black ? wing : lighten(wing)}
      />
    </>
  ),
  tertiary: ({ wing, crest }) =>
    [28, 52, 76].map((y) => (
      <g key={y}>
        <Line d={wave(y)} color={wing} width={9} />
        <Line d={wave(y + 6)} color={crest === wing ? ivory : crest} width={2.5} />
      </g>
    )),
  complementary: ({ wing, crest }) => (
    <>
      <Wash d={`${zigzag(46)}V0H5Z`} fill={wing} />
      <Line d={zigzag(46)} color={crest === wing ? ivory : crest} width={5} />
      <Line d={zigzag(68)} color={wing} width={4} />
    </>
  ),
  triadic: ({ wing, crest }) =>
    [14, 40, 66].map((y, row) => (
      <g key={y} stroke={ivory} strokeWidth={2.5}>
        <path
          d={repeat(5, (i) => {
            const x = 2 + i * 24 - (row % 2) * 12;
            return `M${x} ${y + sag(x)}l11 21h-22Z`;
          })}
          fill={row % 2 ? crest : wing}
        />
      </g>
    )),
  tetradic: (_, paint) =>
    [0, 1, 2, 3, 4, 5].map((row) => (
      <path
        key={row}
        d={repeat(
          4,
          (i) => `M${14 + i * 24 + (row % 2 ? 0 : 12)} ${row * 18 - 14}l12 18-12 18-12-18Z`,
        )}
        fill={paint(row)}
        stroke={ivory}
        strokeWidth={1.5}
        paintOrder="normal"
      />
    )),
  harmonic: ({ wing, crest }) => (
    <g stroke={ivory} strokeWidth={2.5}>
      <path d={tongues(50)} fill={wing} />
      <path d={tongues(78)} fill={crest} />
    </g>
  ),
  legendary: (_, paint) => (
    <>
      {[7, 6, 5, 4, 3, 2, 1, 0].map((row) => (
        <path
          key={row}
          d={repeat(5, (i) => {
            const x = 14 + i * 18 + (row % 2) * 9;
            return `M${x - 9} ${row * 11 - 4 + sag(x)}v10q1 8 9 12 8-4 9-12v-10Z`;
          })}
          fill={paint(row)}
          stroke={gold}
          strokeWidth={3}
        />
      ))}
      <Line d={shell} color={gold} width={6} />
    </>
  ),
};

interface EggProps extends ArtProps {
  dragon: Dragon;
  cracked?: boolean | undefined;
}

export const EggArt = memo(function EggArt({ dragon, cracked, className }: EggProps) {
  const clip = useId();
  const coat = coatOf(dragon);
  const recipe = dragon.family === 'legendary' ? dragon.spaces : [...new Set(dragon.spaces)];
  const paint = (index: number) => pigments[recipe[index % recipe.length] ?? 'white'];
  return (
    <Picture grid={100} outline={4.4} className={className}>
      <clipPath id={clip}>
        <path d={shell} />
      </clipPath>
      <ellipse cx={50} cy={93} rx={30} ry={6} fill="#0003" stroke="none" />
      <path d={shell} fill={coat.hide} />
      <g clipPath={`url(#${clip})`}>
        {patterns[dragon.family](coat, paint)}
        <Wash d="M60 4C80 40 82 90 14 76V99H90V4Z" />
        <Wash d="M80 40C82 76 60 94 24 86V99H90Z" fill="#2a10401c" />
        <Line d="M41 15Q33 22 29 34M26.5 42v.5" color="#fffa" width={4.5} />
        {cracked && (
          <>
            <path d={gap} fill={ink} stroke={ivory} strokeWidth={3.5} />
            <Line d="M34 33 39 25 36 19M48 64 45 72 51 79M68 62l4 7" width={2} />
            <Wash d={disc(42, 47, 5) + disc(58, 46, 5)} fill="#ffe27a" />
            <Line d="M42 45v4M58 44v4" width={2.6} />
          </>
        )}
      </g>
      {dragon.family === 'legendary' &&
        (
          [
            [81, 19],
            [14, 83, 0.7],
          ] as const
        ).map((at) => (
          <Put key={at[0]} at={at}>
            <path d={burst(4, [12, 4])} fill={gold} />
          </Put>
        ))}
    </Picture>
  );
});
