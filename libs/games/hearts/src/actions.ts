import {
  cardActions,
  followSuit,
  hasBeenPlayed,
  nextToPlay,
  preferring,
  type Card,
  type CardAction,
  type Play,
  type Played,
} from '@turnstone/cards';
import { at, range, type Seat } from '@turnstone/engine';
import { isHeart, isPenalty, TWO_OF_CLUBS } from './cards';
import { limits } from './limits';
import type { State } from './state';

export type Pass = CardAction<'pass'>;
export type Action = Pass | Play;

const pass = cardActions('pass');
const play = cardActions('play');

/** Whether hearts may be led. */
export function isBroken(played: Played): boolean {
  return hasBeenPlayed(played, isPenalty);
}

/** The cards of `hand` that may be played to the trick as it stands. */
export function playableCards(hand: readonly Card[], played: Played): readonly Card[] {
  const isFirstTrick = played.tricks.length === 0;
  if (played.trick.cards.length > 0) {
    const cards = followSuit(hand, played.trick);
    return isFirstTrick ? preferring(cards, (card) => !isPenalty(card)) : cards;
  }
  if (isFirstTrick) return hand.filter((card) => card === TWO_OF_CLUBS);
  return isBroken(played) ? hand : preferring(hand, (card) => !isHeart(card));
}

export function toAct(state: State): Seat[] {
  switch (state.phase) {
    case 'passing':
      return range(limits.seats).filter((seat) => at(state.passed, seat).length < limits.pass);
    case 'playing':
      return [nextToPlay(state)];
    case 'over':
      return [];
  }
}

export function actions(state: State, seat: Seat): Action[] {
  if (!toAct(state).includes(seat)) return [];
  const hand = at(state.hands, seat);
  return state.phase === 'passing' ? hand.map(pass) : playableCards(hand, state).map(play);
}
