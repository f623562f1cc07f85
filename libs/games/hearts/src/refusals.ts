import {
  isCard,
  notBroken,
  whyNotFollow,
  whyNotHeld,
  type Card,
  type Played,
} from '@turnstone/cards';
import {
  at,
  illegalArgument,
  illegalState,
  unknownAction,
  type Proposal,
  type Refusal,
  type Seat,
} from '@turnstone/engine';
import { playableCards } from './actions';
import type { State } from './state';

const mustPass = illegalState('must-pass', 'cards are still being passed');
const notPassing = illegalState('not-passing', 'no cards are being passed now');
const mustLeadTwo = illegalArgument('must-lead-two', 'the first lead is the two of clubs');
const noPointsYet = illegalArgument(
  'no-points-on-first-trick',
  'neither a heart nor the queen of spades may be played on the first trick',
);

export function refusal(state: State, seat: Seat, { type, card }: Proposal): Refusal | undefined {
  const hand = at(state.hands, seat);
  switch (type) {
    case 'pass':
      return state.phase === 'passing' ? whyNotHeld(hand, card) : notPassing;
    case 'play':
      return state.phase === 'passing' ? mustPass : whyNotPlay(hand, state, card);
    default:
      return unknownAction;
  }
}

export function whyNotPlay(
  hand: readonly Card[],
  played: Played,
  card: unknown,
): Refusal | undefined {
  const plain = whyNotFollow(hand, played.trick, card);
  if (plain || !isCard(card) || playableCards(hand, played).includes(card)) return plain;
  if (played.tricks.length > 0) return notBroken(card);
  return played.trick.cards.length === 0 ? mustLeadTwo : noPointsYet;
}
