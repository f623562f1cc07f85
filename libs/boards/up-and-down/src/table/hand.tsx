import {
  Hand,
  HiddenHand,
  legality,
  OpenHand,
  useCardNames,
  type HeldCard,
} from '@turnstone/card-table';
import type { Seat } from '@turnstone/engine';
import { deck, type Card, type View } from '@turnstone/up-and-down';
import { clsx } from 'clsx';
import { ArrowLeft, ArrowLeftRight, ArrowRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { playsOf } from '../choices';
import { backsIn } from '../spots';
import styles from './hand.module.css';
import type { Turn } from './use-turn';

interface HandProps {
  view: View;
  seat: Seat;
}

const longestRow = 5;
const arrows = { left: ArrowLeft, right: ArrowRight, both: ArrowLeftRight, neither: undefined };
const sorted = (hand: Card[]) => deck.filter((card) => hand.includes(card));

export function OwnHand({ view, seat, turn }: HandProps & { turn: Turn }) {
  const t = useTranslations('upAndDown.hand');
  const { bare } = useCardNames();
  const isChoosing = turn.actions.length > 0;

  function held(card: Card): HeldCard {
    const fit = fitOf(card, turn);
    const Arrow = arrows[fit];
    return {
      ...(isChoosing && { 'aria-label': t('card', { card: bare(card), fit }) }),
      ...(card === turn.lifted ? { 'aria-pressed': true } : legality(fit !== 'neither')),
      onClick: () => turn.pickCard(card),
      children: Arrow && <Arrow className={styles.arrow} strokeWidth={3} aria-hidden />,
    };
  }

  return (
    <Hand
      cards={sorted(view.hand)}
      seat={seat}
      unseen={backsIn(view, seat)}
      held={held}
      longestRow={longestRow}
      className={clsx(styles.near, isChoosing && styles.choosing)}
    />
  );
}

interface OthersHandProps extends HandProps {
  name: string;
  edge: 'near' | 'far';
  /** Its cards, if the viewer may see them. */
  open: Card[] | undefined;
}

export function OthersHand({ view, seat, name, edge, open }: OthersHandProps) {
  const shape = { longestRow, className: clsx(styles[edge], open && styles.open) };
  return open ? (
    <OpenHand cards={sorted(open)} name={name} {...shape} />
  ) : (
    <HiddenHand seat={seat} count={backsIn(view, seat)} {...shape} />
  );
}

function fitOf(card: Card, { actions }: Turn): keyof typeof arrows {
  const [play, otherPlay] = playsOf(card, actions);
  if (!play) return 'neither';
  if (otherPlay) return 'both';
  return play.pile === 0 ? 'left' : 'right';
}
