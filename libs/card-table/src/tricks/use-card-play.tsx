import { cardOf, type Card, type CardOrder, type TrickView } from '@turnstone/cards';
import type { StandingOrders } from '@turnstone/ui';
import { ArrowUp, Clock } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRef, useState, type MouseEvent } from 'react';
import type { HeldCard } from '../hand/hand';
import { shake } from '../motion/animations';
import { useCardNames } from '../words/card-names';
import { Badge } from './badge';
import { isViewersTurn } from './foresight';
import { SEATS } from './seating';

interface Props {
  view: TrickView;
  canAct: boolean;
  /** The cards that the viewer could play to the trick as it stands. */
  playable: readonly Card[];
  orders?: StandingOrders<CardOrder> | undefined;
  play: (card: Card) => void;
}

/**
 * What a click on a card does while tricks are played: it plays the card or, before the viewer's
 * turn, chooses it ahead. A finger may miss among thirteen, so its first tap only lifts the card.
 */
export function useCardPlay({ view, canAct, playable, orders, play }: Props) {
  const t = useTranslations('tricks.hand');
  const { bare } = useCardNames();
  const isByFinger = useRef(false);
  const [tapped, setTapped] = useState<{ card: Card; deal: number }>();

  const isPlaying = view.phase === 'playing';
  const isTurn = isPlaying && canAct;
  const mayChooseAhead = isPlaying && orders !== undefined && !isViewersTurn(view);
  const isToFollow =
    view.seat !== null && view.trick.cards.length > 0 && !cardOf(view.trick, view.seat, SEATS);
  const isBarred = (card: Card) => (isTurn || isToFollow) && !playable.includes(card);
  const isOpen = (card: Card) => (isTurn || mayChooseAhead) && !isBarred(card);

  const ahead = orders?.standing.find((order) => order.type === 'play-ahead');
  const lifted = view.hand.find(
    (card) => card === tapped?.card && view.deal === tapped.deal && isOpen(card),
  );

  function pick(card: Card, { currentTarget, detail }: MouseEvent) {
    setTapped(undefined);
    const mayMiss = isByFinger.current && detail > 0 && view.hand.filter(isOpen).length > 1;
    if (card === ahead?.card) orders?.withdraw([ahead]);
    else if (mayMiss && isOpen(card) && card !== lifted) setTapped({ card, deal: view.deal });
    else {
      // A barred card is sent too, because the refusal tells the player why.
      if (isBarred(card)) shake(currentTarget);
      if (isTurn) play(card);
      else if (mayChooseAhead) orders.give([{ type: 'play-ahead', card }]);
    }
  }

  function held(card: Card): HeldCard {
    const isAhead = card === ahead?.card;
    const isRaised = isAhead || card === lifted;
    return {
      ...(isTurn && isOpen(card) && { 'data-legal': '' }),
      ...(isBarred(card) && { 'data-barred': '' }),
      ...(isAhead && { 'aria-label': t('ahead', { card: bare(card) }) }),
      ...(isRaised ? { 'aria-pressed': true } : !isOpen(card) && { 'aria-disabled': true }),
      ...(isRaised && { children: <Badge Icon={isAhead ? Clock : ArrowUp} /> }),
      onPointerDown: ({ pointerType }) => (isByFinger.current = pointerType === 'touch'),
      onClick: (click) => pick(card, click),
    };
  }

  const again = isTurn ? 'tapToPlay' : 'tapToChoose';
  return { held, remark: lifted ? t(again) : ahead && t('chosenAhead') };
}
