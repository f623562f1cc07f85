import { isCard, notBroken, whyNotFollow, type Card, type Played } from '@turnstone/cards';
import {
  at,
  illegalArgument,
  illegalState,
  unknownAction,
  type Proposal,
  type Refusal,
  type Seat,
} from '@turnstone/engine';
import { highestBid, playableCards } from './actions';
import { limits } from './limits';
import type { State } from './state';

const mustBid = illegalState('must-bid', 'the bidding is not over');
const notBidding = illegalState('not-bidding', 'the bidding is over');
const noSuchBid = illegalArgument(
  'no-such-bid',
  `a bid is a whole number from 0 to ${limits.hand}`,
);

export function refusal(state: State, seat: Seat, proposal: Proposal): Refusal | undefined {
  const isBidding = state.phase === 'bidding';
  switch (proposal.type) {
    case 'bid':
      return isBidding ? whyNotBid(proposal.tricks, highestBid(state.bids, seat)) : notBidding;
    case 'play':
      return isBidding ? mustBid : whyNotPlay(at(state.hands, seat), state, proposal.card);
    default:
      return unknownAction;
  }
}

function whyNotBid(tricks: unknown, most: number): Refusal | undefined {
  if (typeof tricks !== 'number' || !Number.isInteger(tricks)) return noSuchBid;
  if (tricks < 0 || tricks > limits.hand) return noSuchBid;
  if (tricks <= most) return undefined;
  const message = `after your partner's bid, you may bid at most ${most}`;
  return illegalArgument('bid-too-high', message, { most });
}

export function whyNotPlay(
  hand: readonly Card[],
  played: Played,
  card: unknown,
): Refusal | undefined {
  const plain = whyNotFollow(hand, played.trick, card);
  if (plain || !isCard(card)) return plain;
  return playableCards(hand, played).includes(card) ? undefined : notBroken(card);
}
