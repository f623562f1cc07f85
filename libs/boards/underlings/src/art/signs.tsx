import type { Effect, Family } from '@turnstone/underlings';
import { memo } from 'react';
import { disc } from './pen';
import styles from './picture.module.css';

const egg = 'M8 1C5 1 2.5 6 2.5 9.5a5.5 5.5 0 0 0 11 0C13.5 6 11 1 8 1Z';
const person = `${disc(5.5, 4.5, 2.2)}M1 14a4.5 5 0 0 1 9 0ZM10.5 6h5`;
const collect = 'M8 1v9M5 7l3 3 3-3M2 10v4h12v-4';
const crack = `${egg}M3 9l3 2 2-4 2 4 3-2`;
const mask = 'M1 5q7-2 14 0c0 8-5 7-7 4-2 3-7 4-7-4ZM4 7.5h1M11 7.5h1';
const swap = 'M2 5h12l-3-3M14 11H2l3 3';
const exit = 'M8 2H2v12h6M6 8h9l-3-3M15 8l-3 3';
const back = 'M6 2 2 6l4 4M2 6h8a4 4 0 0 1 0 8H7';

/** Line drawings on a 16 × 16 grid. Effects of one sort share a sign. */
const SIGNS: Record<Effect['kind'] | Family | 'finish' | 'danger', string> = {
  'gain-handlers': `${person}M13 3.5v5`,
  'collect-one': collect,
  'collect-each': collect,
  'draw-one': 'M2 2h12v12H2ZM5 5h.1M8 8h.1M11 11h.1',
  income: 'M14 8A6 6 0 1 1 12 3.5L14 5M14 1v4h-4',
  'take-from-eggs': `${egg}M8 12V6L6 8M8 6l2 2`,
  'destroy-from-eggs': `${egg}M6 7l4 4M10 7l-4 4`,
  'adopt-egg': `${egg}M8 6.5v5M5.5 9h5`,
  'release-egg': crack,
  'replace-handler': swap,
  'steal-elements': mask,
  'steal-dragon': mask,
  'reorder-deck': 'M9 3h6M9 8h6M9 13h6M4 2v12M2 4l2-2 2 2M2 12l2 2 2-2',
  'choose-next-draws': 'M1 4l2 2 3-4M1 12l2 2 3-4M9 4h6M9 12h6',
  'skip-incubation': 'M2 3l5 5-5 5M9 3l5 5-5 5',
  'mix-white': disc(8, 5, 4) + disc(5, 10, 4) + disc(11, 10, 4),
  'black-and-white-jokers': 'M8 1v14M2 4.5l12 7M14 4.5l-12 7',
  'share-field-space': `${disc(5, 5, 2)}${disc(11, 5, 2)}M1 14c0-6 14-6 14 0Z`,

  'hatch-adjacent': crack,
  'add-to-adjacent': 'M8 1v14M1 8h14M6 3l2-2 2 2M6 13l2 2 2-2M3 6 1 8l2 2M13 6l2 2-2 2',
  flood: 'M1 5q2-3 4.7 0t4.6 0 4.7 0M1 11q2-3 4.7 0t4.6 0 4.7 0',
  destroy: 'M3 3l10 10M13 3 3 13',
  'destroy-stored-elements': 'M2 4h12M6 1.5h4M3.5 4l1 10h7l1-10',
  'dismiss-adjacent-handlers': exit,
  'dismiss-all-handlers': exit,
  'lose-handlers': person,
  famine: 'M1 6h14q0 5-4 6v2H5v-2Q1 11 1 6Z',
  'ban-mixing-black': `${disc(8, 8, 6.5)}M4 4l8 8`,
  'delay-incubation': 'M3 2h10L3 14h10Z',
  'reshuffle-adjacent': 'M1 4h3l6 8h5l-2 2M1 12h3l6-8h5l-2-2',
  'return-dragons': back,
  'return-best-dragons': back,
  'trade-with-poorest': swap,
  swarm: 'M1 3l3 2 3-2M9 6l3 2 3-2M3 11l3 2 3-2',

  // A family is drawn as its colours lie on the colour wheel.
  monochromatic: disc(8, 8, 1),
  complementary: 'M8 1v14',
  triadic: 'M8 2l5 9H3Z',
  tetradic: 'M4 4h8v8H4Z',
  tertiary: 'M4.5 2.5 8 8l3.5-5.5',
  harmonic: 'M2.5 4.5 8 8l5.5-3.5M8 8V1',
  legendary: 'M4.5 11V6L6.5 8 8 4.5 9.5 8l2-2v5Z',

  finish: 'M3 15V2h10l-2 3.5L13 9H3',
  danger: 'M8 1.5 15 14H1ZM8 6.5v3M8 12h.1',
};

/** A small sign in the colour of the text around it, which says what it means. */
export const Sign = memo(function Sign({
  of,
  ringed,
}: {
  of: keyof typeof SIGNS;
  ringed?: boolean;
}) {
  return (
    <svg viewBox="0 0 16 16" className={styles.sign} aria-hidden>
      {ringed && <circle cx={8} cy={8} r={7.3} strokeWidth={1} />}
      <path d={SIGNS[of]} />
    </svg>
  );
});
