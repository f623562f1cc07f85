import { codeOf, suitIn, type Code } from '@turnstone/cards/bot';
import { at, type Rating, type Seat } from '@turnstone/engine';
import type { Action } from '../actions';
import { partnerOf } from '../sides';
import { NIL, type State } from '../state';
import { aimOf, rivalOnNil } from './aim';
import { chooseBid } from './bidding';
import { isPartnersTrick } from './following';
import { chooseCard } from './playing';
import { handOf, Position, SPADES, type Hand } from './position';

const [BEST, SENSIBLE, SILLY] = [1, 0, -1];

export function appeal(state: State, seat: Seat): Rating<Action> {
  const hand = handOf(at(state.hands, seat));
  if (state.phase === 'bidding') {
    const best = chooseBid(hand, seat, state.bids);
    return (action) => (action.type === 'bid' ? rateBid(action.tricks, best) : SILLY);
  }

  const position = Position.after(state);
  const best = chooseCard(hand, position);
  return (action) => {
    if (action.type !== 'play') return SILLY;
    const card = codeOf(action.card);
    if (card === best) return BEST;
    return isSilly(hand, position, card, best) ? SILLY : SENSIBLE;
  };
}

/** A trick more or fewer is a matter of taste, and a nil is not. */
function rateBid(tricks: number, best: number): number {
  return tricks === NIL && best !== NIL ? SILLY : BEST - Math.abs(tricks - best);
}

/** What a beginner would be told off for, where `best` shows that they had a choice. */
function isSilly(hand: Hand, position: Position, card: Code, best: Code): boolean {
  const aim = aimOf(hand, position);
  if (position.played === 0) return aim === 'keep-nil';
  const [wins, bestWins] = [position.isBeatenBy(card), position.isBeatenBy(best)];
  switch (aim) {
    case 'keep-nil':
      return wins;
    case 'cover-nil':
      return position.winner === partnerOf(position.turn) && bestWins && !wins;
    case 'break-nil':
      return position.winner === rivalOnNil(position) && wins && !bestWins;
    case 'take':
      return wins ? isPartnersTrick(hand, position) : isWasted(hand, position, card);
    case 'duck':
      return false;
  }
}

/** Whether a card that loses is the master of its suit, or a trump thrown away. */
function isWasted(hand: Hand, position: Position, card: Code): boolean {
  return position.isMaster(hand, card) || (suitIn(card) === SPADES && position.led !== SPADES);
}
