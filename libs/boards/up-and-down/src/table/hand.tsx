import { range, type Seat } from '@turnstone/engine';
import { deck, type Card, type View } from '@turnstone/up-and-down';
import { clsx } from 'clsx';
import { ArrowLeft, ArrowLeftRight, ArrowRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ComponentProps, CSSProperties } from 'react';
import { CardBack } from '../cards/card-back';
import { CardFace } from '../cards/card-face';
import { playsOf } from '../choices';
import { backsIn } from '../spots';
import { useCardNames } from '../words/card-names';
import { followArrowKeys } from './arrow-keys';
import { placeInFan } from './fan';
import styles from './hand.module.css';
import { legality, useSpot } from './marks';
import pieces from './pieces.module.css';
import { useHandFocus } from './use-hand-focus';
import type { Turn } from './use-turn';

interface HandProps {
  view: View;
  seat: Seat;
}

const sorted = (hand: Card[]) => deck.filter((card) => hand.includes(card));

export function OwnHand({ view, seat, turn }: HandProps & { turn: Turn }) {
  const t = useTranslations('upAndDown.hand');
  const cards = sorted(view.hand);
  const count = cards.length + backsIn(view, seat);
  const { hand, focusProps } = useHandFocus(cards);
  return (
    <div
      ref={hand}
      role="toolbar"
      aria-label={t('label', { count })}
      tabIndex={-1}
      className={clsx(styles.hand, styles.near, turn.actions.length > 0 && styles.choosing)}
      onKeyDown={followArrowKeys}
    >
      {cards.map((card, index) => (
        <HeldCard
          key={card}
          card={card}
          turn={turn}
          style={placeInFan(index, count)}
          {...focusProps(card)}
        />
      ))}
      <Backs seat={seat} faces={cards.length} count={count} />
    </div>
  );
}

/** The nameplate says how many cards it holds. */
export function HiddenHand({ view, seat, edge }: HandProps & { edge: 'near' | 'far' }) {
  return (
    <div className={clsx(styles.hand, styles[edge])}>
      <Backs seat={seat} faces={0} count={backsIn(view, seat)} />
    </div>
  );
}

interface OpenHandProps {
  hand: Card[];
  name: string;
  edge: 'near' | 'far';
}

/** Somebody else's hand, face up, to be read and not played. */
export function OpenHand({ hand, name, edge }: OpenHandProps) {
  const t = useTranslations('upAndDown.hand');
  return (
    <div
      role="group"
      aria-label={t('open', { name, count: hand.length })}
      className={clsx(styles.hand, styles[edge], styles.open)}
    >
      {sorted(hand).map((card, index) => (
        <OpenCard key={card} card={card} style={placeInFan(index, hand.length)} />
      ))}
    </div>
  );
}

function OpenCard({ card, style }: { card: Card; style: CSSProperties }) {
  return (
    <div
      role="img"
      data-card={card}
      aria-label={useCardNames().bare(card)}
      className={clsx(pieces.card, styles.held)}
      style={style}
      {...useSpot(card)}
    >
      <CardFace card={card} />
    </div>
  );
}

function Backs({ seat, faces, count }: { seat: Seat; faces: number; count: number }) {
  return range(count - faces).map((index) => (
    <div
      key={index}
      data-spot={`back-${seat}-${index}`}
      className={clsx(pieces.card, styles.held)}
      style={placeInFan(faces + index, count)}
    >
      <CardBack />
    </div>
  ));
}

const arrows = { left: ArrowLeft, right: ArrowRight, both: ArrowLeftRight, neither: undefined };

function HeldCard({ card, turn, ...rest }: ComponentProps<'button'> & { card: Card; turn: Turn }) {
  const t = useTranslations('upAndDown.hand');
  const name = useCardNames().bare(card);
  const fit = fitOf(card, turn);
  const Arrow = arrows[fit];
  const isLifted = card === turn.lifted;
  return (
    <button
      type="button"
      data-card={card}
      aria-label={turn.actions.length > 0 ? t('card', { card: name, fit }) : name}
      className={clsx(pieces.card, styles.held, isLifted && styles.lifted)}
      onClick={() => turn.pickCard(card)}
      {...useSpot(card)}
      {...(isLifted ? { 'aria-pressed': true } : legality(fit !== 'neither'))}
      {...rest}
    >
      <CardFace card={card} />
      {Arrow && <Arrow className={styles.arrow} strokeWidth={3} aria-hidden />}
    </button>
  );
}

function fitOf(card: Card, { actions }: Turn): keyof typeof arrows {
  const [play, otherPlay] = playsOf(card, actions);
  if (!play) return 'neither';
  if (otherPlay) return 'both';
  return play.pile === 0 ? 'left' : 'right';
}
