import {
  CardFace,
  followArrowKeys,
  legality,
  pieces,
  useCardNames,
  useSpot,
} from '@turnstone/card-table';
import { piles, type Pile, type View } from '@turnstone/up-and-down';
import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { Ladder } from './ladder';
import styles from './piles.module.css';
import type { Turn } from './use-turn';

interface Props {
  view: View;
  turn: Turn;
}

export function Piles({ view, turn }: Props) {
  const t = useTranslations('upAndDown.piles');
  return (
    <div role="group" aria-label={t('label')} className={styles.piles} onKeyDown={followArrowKeys}>
      <Ladder top={view.piles[0]} />
      {piles.map((pile) => (
        <CentrePile key={pile} pile={pile} view={view} turn={turn} />
      ))}
      <Ladder top={view.piles[1]} />
    </div>
  );
}

const cardsShown = 4;

/** A card keeps the slant that it landed with, which depends only on how deep it lies. */
const slant = (depth: number, pile: Pile) => `rotate(${((depth * 4 + pile * 5 + 3) % 9) - 4}deg)`;

function CentrePile({ pile, view, turn }: Props & { pile: Pile }) {
  const t = useTranslations('upAndDown.piles');
  const names = useCardNames();
  const top = view.piles[pile];
  const cards = [...view.buried[pile], top];
  const label = turn.lifted
    ? t('choice', { pile, card: names.definite(turn.lifted), top: names.definite(top) })
    : t('pile', { pile, top: names.bare(top), count: cards.length });
  return (
    <button
      type="button"
      data-pile={pile}
      aria-label={label}
      className={clsx(pieces.card, pieces.place)}
      onClick={() => turn.pickPile(pile)}
      {...useSpot(`pile-${pile}`)}
      {...legality(turn.lifted !== undefined)}
    >
      {cards.slice(-cardsShown).map((card) => (
        <span
          key={card}
          className={pieces.card}
          style={{ transform: slant(cards.indexOf(card), pile) }}
          {...(card === top && { 'data-card': card, 'data-spot': card })}
        >
          <CardFace card={card} />
        </span>
      ))}
      {turn.lifted && <span className={pieces.callToAct}>{t('playHere')}</span>}
    </button>
  );
}
