import { bestCard, readCards, type Card, type Suit } from '@turnstone/cards';
import { clsx } from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CardFace } from '../cards/card-face';
import { useCardNames } from '../words/card-names';
import styles from './figures.module.css';

/** More cards than this must overlap further to fit a phone. */
const MANY = 8;

interface FigureProps {
  /** With spaces between them, such as "AS 10H". */
  cards: string;
  /** The caption. */
  children: ReactNode;
}

/** A few cards, side by side or fanned like a hand. */
export function CardsFigure({ cards, fanned, children }: FigureProps & { fanned?: boolean }) {
  return (
    <Figure caption={children}>
      <Cards cards={readCards(cards)} fanned={fanned} />
    </Figure>
  );
}

/** A trick from its lead on. The real rules say which card takes it. */
export function TrickFigure({ cards, trumps, children }: FigureProps & { trumps: Suit | null }) {
  const t = useTranslations('cardGuides.figures');
  const { bare } = useCardNames();
  const trick = { leader: 0, cards: readCards(cards) };
  const best = bestCard(trick, trumps);
  return (
    <Figure caption={children}>
      <Cards cards={trick.cards} raised={[best]} remark={t('takes', { card: bare(best) })} />
    </Figure>
  );
}

/** A hand, with the cards that `playable` allows standing out of it. `led` lies beside it. */
export function ChoiceFigure(
  props: FigureProps & { led?: Card; playable: (hand: Card[]) => readonly Card[] },
) {
  const t = useTranslations('cardGuides.figures');
  const list = useCardList();
  const hand = readCards(props.cards);
  const raised = props.playable(hand);
  return (
    <Figure caption={props.children}>
      {props.led && (
        <div className={styles.led}>
          {t('led')}
          <Cards cards={[props.led]} />
        </div>
      )}
      <Cards cards={hand} fanned raised={raised} remark={t('playable', { cards: list(raised) })} />
    </Figure>
  );
}

function Figure({ caption, children }: { caption: ReactNode; children: ReactNode }) {
  return (
    <figure className={styles.figure}>
      <div className={styles.picture}>{children}</div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

interface CardsProps {
  cards: readonly Card[];
  fanned?: boolean | undefined;
  raised?: readonly Card[];
  /** Says in words why they are raised. */
  remark?: string;
}

function Cards({ cards, fanned, raised, remark }: CardsProps) {
  const names = useCardList()(cards);
  return (
    <div
      role="img"
      aria-label={remark ? `${names}. ${remark}` : names}
      className={clsx(styles.cards, fanned && styles.fanned, cards.length > MANY && styles.many)}
    >
      {cards.map((card) => (
        <div
          key={card}
          className={clsx(raised && (raised.includes(card) ? styles.up : styles.down))}
        >
          <CardFace card={card} />
        </div>
      ))}
    </div>
  );
}

function useCardList() {
  const { bare } = useCardNames();
  const format = useFormatter();
  return (cards: readonly Card[]) => format.list(cards.map(bare));
}
