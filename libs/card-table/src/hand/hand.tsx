import type { Card } from '@turnstone/cards';
import { range, type Seat } from '@turnstone/engine';
import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ComponentProps, ComponentType } from 'react';
import { CardBack } from '../cards/card-back';
import { CardFace } from '../cards/card-face';
import { useSpot } from '../table/marks';
import { pieces } from '../table/pieces';
import { useCardNames } from '../words/card-names';
import { followArrowKeys } from './arrow-keys';
import { firstRowOf, placeInFan } from './fan';
import styles from './hand.module.css';
import { useHandFocus } from './use-hand-focus';

interface Shape {
  /** Sizes the hand, and sets the variables that hand.module.css lists. */
  className: string | undefined;
  /** The most cards in one row, where the hand lies in rows. */
  longestRow: number;
}

interface Faces extends Shape {
  /** From left to right. */
  cards: readonly Card[];
  /** Whether they are sorted by suit, so that rows should keep a suit together. */
  isBySuit?: boolean;
  Face?: ComponentType<{ card: Card }>;
}

/** What a board adds to a card's button. Its children lie on the card, and `aria-pressed` lifts it. */
export type HeldCard = ComponentProps<'button'>;

interface HandProps extends Faces {
  seat: Seat;
  /** How many more cards it holds that the viewer has not seen yet. */
  unseen?: number;
  held: (card: Card) => HeldCard;
}

/** The viewer's own hand: one tab stop, in which the arrow keys go from card to card. */
export function Hand(props: HandProps) {
  const { cards, seat, unseen = 0, held, className, longestRow, Face = CardFace } = props;
  const t = useTranslations('cardTable.hand');
  const count = cards.length + unseen;
  const inFirstRow = firstRowOf(count, longestRow, props.isBySuit ? cards : []);
  const { hand, focusProps } = useHandFocus(cards);
  return (
    <div
      ref={hand}
      role="toolbar"
      aria-label={t('label', { count })}
      tabIndex={-1}
      className={clsx(styles.hand, className)}
      onKeyDown={followArrowKeys}
    >
      {cards.map((card, index) => (
        <CardButton
          key={card}
          card={card}
          Face={Face}
          style={placeInFan(index, count, inFirstRow)}
          {...held(card)}
          {...focusProps(card)}
        />
      ))}
      <Backs seat={seat} faces={cards.length} count={count} inFirstRow={inFirstRow} />
    </div>
  );
}

/** A hand seen from behind. It is silent, so say elsewhere how many cards it holds if that matters. */
export function HiddenHand(props: Shape & { seat: Seat; count: number }) {
  const { seat, count, className, longestRow } = props;
  return (
    <div className={clsx(styles.hand, className)}>
      <Backs seat={seat} faces={0} count={count} inFirstRow={firstRowOf(count, longestRow)} />
    </div>
  );
}

/** Somebody else's hand, face up, to be read and not played. */
export function OpenHand(props: Faces & { name: string }) {
  const { cards, name, className, longestRow, Face = CardFace } = props;
  const t = useTranslations('cardTable.hand');
  const inFirstRow = firstRowOf(cards.length, longestRow, props.isBySuit ? cards : []);
  return (
    <div
      role="group"
      aria-label={t('open', { name, count: cards.length })}
      className={clsx(styles.hand, className)}
    >
      {cards.map((card, index) => (
        <OpenCard key={card} card={card} style={placeInFan(index, cards.length, inFirstRow)}>
          <Face card={card} />
        </OpenCard>
      ))}
    </div>
  );
}

function useFaceUp(card: Card) {
  return { 'data-card': card, 'aria-label': useCardNames().bare(card), ...useSpot(card) };
}

function CardButton(props: HeldCard & { card: Card; Face: ComponentType<{ card: Card }> }) {
  const { card, Face, className, children, ...rest } = props;
  return (
    <button
      type="button"
      className={clsx(pieces.card, styles.held, className)}
      {...useFaceUp(card)}
      {...rest}
    >
      <Face card={card} />
      {children}
    </button>
  );
}

function OpenCard({ card, ...rest }: ComponentProps<'div'> & { card: Card }) {
  return (
    <div role="img" className={clsx(pieces.card, styles.held)} {...useFaceUp(card)} {...rest} />
  );
}

interface BacksProps {
  seat: Seat;
  /** How many of the hand's `count` cards lie face up, to the left of these. */
  faces: number;
  count: number;
  inFirstRow: number;
}

function Backs({ seat, faces, count, inFirstRow }: BacksProps) {
  return range(count - faces).map((index) => (
    <div
      key={index}
      data-spot={`back-${seat}-${index}`}
      className={clsx(pieces.card, styles.held)}
      style={placeInFan(faces + index, count, inFirstRow)}
    >
      <CardBack />
    </div>
  ));
}
