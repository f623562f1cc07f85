import type { Seat } from '@turnstone/engine';
import { Emblem } from '@turnstone/ui';
import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useSpot } from '../table/marks';
import styles from './labels.module.css';
import { seatSpot } from './seating';

/** Something that a seat's plate shows, such as its tricks. */
export interface Figure {
  /** A few characters. */
  text: string;
  sign?: ReactNode;
  /** The same in full, for a screen reader and a pointer. */
  label: string;
}

interface Props {
  seat: Seat;
  name: string;
  /** Its side's number, if it has partners. */
  side: number | undefined;
  isToAct: boolean;
  /** Whether it stands at the table's side, where a small screen has no width for it. */
  isUpright: boolean;
  /** The first is the largest. */
  figures: Figure[];
}

export function Plate({ seat, name, side, isToAct, isUpright, figures }: Props) {
  const t = useTranslations('tricks.seat');
  return (
    <div
      className={clsx(styles.plate, isToAct && styles.toAct, isUpright && styles.upright)}
      data-side={side}
      {...useSpot(seatSpot(seat))}
    >
      <p className={styles.who}>
        <Emblem seat={seat} size="1.35em" />
        <bdi title={name}>{name}</bdi>
      </p>
      {/* A new key, so that the figures are replaced rather than shifted. */}
      <p key={figures.map(({ text }) => text).join()} className={styles.figures}>
        {figures.map(({ text, sign, label }) => (
          <span key={label} role="img" aria-label={label} title={label}>
            {sign}
            {text}
          </span>
        ))}
      </p>
      {isToAct && <p className={styles.status}>{t('toAct')}</p>}
    </div>
  );
}
