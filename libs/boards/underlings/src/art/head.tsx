import type { ReactNode } from 'react';
import { type Breed, horns } from './breeds';
import { type Coat, ink, mix, shine } from './palette';
import { disc, Line, type Placement, Put, Wash } from './pen';

interface HeadProps {
  at: Placement;
  coat: Coat;
  horn?: Breed[0] | undefined;
  mood?: 'sly' | 'roaring' | 'serene' | undefined;
  /** Worn on the head, in its own coordinates. */
  children?: ReactNode;
}

const brow = 'C13-7 7-12-1-12C-7-12-10-9-13-6.5Q-16-5-19-7C-24-9-28-4-27 1';

/** A grown dragon's head, facing left, with the skull round the origin. */
export function Head({ at, coat, horn, mood = 'sly', children }: HeadProps) {
  const roaring = mood === 'roaring';
  return (
    <Put at={at}>
      {horn && (
        <Put at={[-4, -10, 0.9, -22]}>
          <path d={horns[horn]} fill={mix(coat.horn, '#5a3028', 22)} />
        </Put>
      )}
      <path d="M7-5Q14-8 21-6Q17-3 21 2Q15 2 17 9Q11 7 6 9Z" fill={coat.wing} />
      {roaring ? (
        <>
          <path d="M-22 2Q-15 8-18 17L0 9V0Z" fill="#7d1f3a" />
          <path d="M-3 3Q-8 13-17 16L-19 13-20 17C-17 22-3 17 6 10Z" fill={coat.belly} />
        </>
      ) : (
        <path d="M-24 3C-23 10-12 10-6 12Q3 14 8 8Z" fill={coat.belly} />
      )}
      <path d={`M12 2${brow}Q-26 4-21 4.5Q-10 6.5-3 3Q-1 11 5 10Q11 8 12 2`} fill={coat.hide} />
      <Wash d="M-3 3Q-1 11 5 10Q11 8 12 2Q12-2 11-4Q9 8-3 3Z" />
      <path d="M-20 5.5l2 3.5 1.5-3.2M-12 6l1.5 2.6 1.3-3.2" fill="#fff" strokeWidth={1.4} />
      <Line d="M-23-5.5q2-1 4 .5M-9-8.5q3-2 6-2" color={shine} width={1.4} />
      <Line d="M-23-2.5l1.5.5M-4.5 1.5q2 .3 2.5 2" width={1.5} />
      {mood === 'serene' ? (
        <Line d="M-9-4q4 4 9-1" width={1.7} />
      ) : (
        <>
          <path d="M-9-3.5Q-6-8 1-7C2 0-6 1-9-3.5Z" fill="#fffbe6" strokeWidth={1.6} />
          <Wash d={disc(-4.2, -3.9, 2.5)} fill={ink} />
          <Wash d={disc(-5, -4.8, 0.8)} fill="#fff" />
          <Line d={roaring ? 'M-10-3.5 2-8.5' : 'M-10-4Q-6-8.5 2-7.5'} width={1.7} />
        </>
      )}
      {horn && (
        <Put at={[5, -10]}>
          <path d={horns[horn]} fill={coat.horn} />
        </Put>
      )}
      {children}
    </Put>
  );
}

/** A hatchling's head: all eyes and cheeks, turned towards the viewer. */
export function WhelpHead({ at, coat, horn = 'swept' }: HeadProps) {
  return (
    <Put at={at}>
      {(
        [
          [-12, -17, -0.8, 15],
          [11, -18, 0.85, -10],
        ] as const
      ).map((place) => (
        <Put key={place[0]} at={place}>
          <path d={horns[horn]} fill={coat.horn} />
        </Put>
      ))}
      <path d="M-6-20Q-4-27 2-29Q1-24 5-20Z" fill={coat.crest} />
      <path
        d="M20-7Q27-11 34-9Q30-5 33 0Q28 1 29 7L20 7ZM-20-7Q-25-11-30-10Q-27-5-29 0L-20 4Z"
        fill={coat.wing}
      />
      <path
        d="M0-22C14-22 24-12 24 1C24 15 10 20-6 20C-20 20-29 16-29 8Q-29 2-23-1C-23-14-13-22 0-22Z"
        fill={coat.hide}
      />
      <Wash d="M-27 13Q-10 17 3 10Q7 14 5 19C-8 21-23 20-27 13Z" fill={coat.belly} />
      <Wash d="M20-11C30 8 18 20-6 20Q-16 20-21 18C4 20 24 12 20-11Z" />
      <Line d="M-15-14q4-4 9-4.5" color={shine} width={2.5} />
      <path d={disc(7, -3, 6.5) + disc(-14, -4, 5)} fill="#fff" strokeWidth={1.8} />
      <Wash d={disc(5.8, -2.6, 4.7) + disc(-14.4, -3.6, 3.7)} fill={ink} />
      <Wash d={disc(4.2, -4.6, 1.7) + disc(-15.6, -5.2, 1.4) + disc(7.6, -0.6, 0.8)} fill="#fff" />
      <Wash d={disc(14, 8, 3.6)} fill="#ff6f8a66" />
      <path d="M-6 14l2 3.5 1.7-4.8" fill="#fff" strokeWidth={1.4} />
      <Line d="M-27 13Q-10 17 3 10M2 8.5l2.5 2.5M-23 5.5l.7 1M-14 6l-.5 1" width={1.5} />
    </Put>
  );
}
