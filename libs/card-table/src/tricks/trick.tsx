import { playerOf, type Card, type TakenTrick, type Trick } from '@turnstone/cards';
import { at, type Seat } from '@turnstone/engine';
import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ComponentProps } from 'react';
import { FittedFace } from '../cards/fitted-face';
import { useSpot } from '../table/marks';
import { pieces } from '../table/pieces';
import { useCardNames } from '../words/card-names';
import { laidSpot } from './flights';
import { edgeOf, SEATS } from './seating';
import styles from './trick.module.css';

/** A trick's cards with who played them, and which one took it. */
export function playsOf(trick: Trick | TakenTrick) {
  return trick.cards.map((card, index) => {
    const seat = playerOf(trick, index, SEATS);
    return { card, seat, takes: 'taker' in trick && trick.taker === seat };
  });
}

export type Played = ReturnType<typeof playsOf>[number];

export function usePlayLabel(names: string[]) {
  const t = useTranslations('tricks.trick');
  const { bare } = useCardNames();
  return ({ card, seat, takes }: Played) =>
    t(takes ? 'taking' : 'card', { card: bare(card), name: at(names, seat) });
}

/** Each card lies in front of its player. */
export function LaidTrick(props: { trick: Trick; viewer: Seat | null; names: string[] }) {
  const t = useTranslations('tricks.trick');
  const labelOf = usePlayLabel(props.names);
  return (
    <div role="group" aria-label={t('label')} className={styles.trick}>
      {playsOf(props.trick).map((play) => (
        <LaidCard
          key={play.card}
          card={play.card}
          aria-label={labelOf(play)}
          className={clsx(placeOf(play.seat, props.viewer), play.takes && styles.takes)}
        />
      ))}
    </div>
  );
}

/** Slides to its taker and fades, after which nothing of it shows. */
export function GatheredTrick({ trick, viewer }: { trick: TakenTrick; viewer: Seat | null }) {
  return (
    <div className={clsx(styles.trick, styles.gathered, styles[edgeOf(trick.taker, viewer)])}>
      {playsOf(trick).map(({ card, seat }) => (
        <div key={card} className={placeOf(seat, viewer)}>
          <FittedFace card={card} />
        </div>
      ))}
    </div>
  );
}

function placeOf(seat: Seat, viewer: Seat | null): string {
  return clsx(pieces.card, styles.laid, styles[edgeOf(seat, viewer)]);
}

function LaidCard({ card, ...rest }: ComponentProps<'div'> & { card: Card }) {
  return (
    <div role="img" data-laid={card} {...useSpot(laidSpot(card))} {...rest}>
      <FittedFace card={card} />
    </div>
  );
}
