import { findSpot, shake } from '@turnstone/card-table';
import type { BoardProps } from '@turnstone/ui';
import type { Action, Card, Event, Pile, View } from '@turnstone/up-and-down';
import { useState, type RefObject } from 'react';
import { legalActions, nearestMiss, playsOf } from '../choices';
import type { Spot } from '../spots';

/** What the viewer may do on this turn, and what each click means. */
export interface Turn {
  /** Empty unless the viewer is to act. */
  actions: Action[];
  /** A card that fits both piles, and waits for one to be picked. */
  lifted: Card | undefined;
  pickCard: (card: Card) => void;
  pickPile: (pile: Pile) => void;
  putBack: () => void;
  /** Also sends what is not allowed, because the refusal tells the player why. */
  attempt: (action: Action) => void;
}

export function useTurn(
  { view, canAct, onAction, step, suggested }: BoardProps<View, Action, Event>,
  table: RefObject<HTMLElement | null>,
): Turn {
  const [choice, setChoice] = useState<{ card: Card; seq: number }>();
  const actions = canAct ? legalActions(view) : [];
  const isOpen = actions.length > 0;
  const lifted = isOpen && choice?.seq === step.seq ? choice.card : undefined;

  const focus = (spot: Spot) => findSpot(table.current, spot)?.focus({ preventScroll: true });

  function attempt(action: Action) {
    setChoice(undefined);
    if (isOpen) onAction(action);
  }

  function putBack() {
    if (lifted) focus(lifted);
    setChoice(undefined);
  }

  function pickCard(card: Card) {
    const [play, otherPlay] = playsOf(card, actions);
    if (card === lifted) {
      putBack();
    } else if (otherPlay) {
      setChoice({ card, seq: step.seq });
      focus(`pile-${suggested?.type === 'play' && suggested.card === card ? suggested.pile : 0}`);
    } else {
      const element = findSpot(table.current, card);
      if (element && !play) shake(element);
      attempt(play ?? nearestMiss(card, view));
    }
  }

  function pickPile(pile: Pile) {
    if (!lifted) return;
    // Focus returns to the hand, where the next turn begins.
    focus(lifted);
    attempt({ type: 'play', card: lifted, pile });
  }

  return { actions, lifted, pickCard, pickPile, putBack, attempt };
}
