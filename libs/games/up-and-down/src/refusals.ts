import { noSuchCard, notInHand } from '@turnstone/cards';
import {
  at,
  illegalArgument,
  illegalState,
  unknownAction,
  type Proposal,
  type Refusal,
  type Seat,
} from '@turnstone/engine';
import { mayDraw, mayMix, playsOf } from './actions';
import { fits, isCard, spell } from './cards';
import { limits } from './limits';
import { topOf, type Player, type State } from './state';

export function refusal(state: State, seat: Seat, proposal: Proposal): Refusal | undefined {
  const player = at(state.players, seat);
  switch (proposal.type) {
    case 'play':
      return whyNotPlay(state, player, proposal);
    case 'draw':
      return whyNotDraw(player);
    case 'mix':
      return whyNotMix(player);
    case 'pass':
      return whyNotPass(state, player);
    default:
      return unknownAction;
  }
}

const stackEmpty = illegalState('stack-empty', 'the stack is empty');

function whyNotPlay(state: State, { hand }: Player, { card, pile }: Proposal): Refusal | undefined {
  if (hand.length === 0) return illegalState('hand-empty', 'your hand is empty');
  if (!isCard(card)) return noSuchCard;
  if (pile !== 0 && pile !== 1) return illegalArgument('no-such-pile', 'the pile must be 0 or 1');
  if (!hand.includes(card)) return notInHand(card);
  const top = topOf(state.piles[pile]);
  if (fits(card, top)) return undefined;
  const reason = `${spell(card)} does not fit on ${spell(top)}`;
  return illegalArgument('does-not-fit', reason, { card, top });
}

function whyNotDraw(player: Player): Refusal | undefined {
  if (mayDraw(player)) return undefined;
  if (player.stack.length === 0) return stackEmpty;
  const count = limits.fullHand;
  return illegalState('hand-full', `your hand already holds ${count} cards`, { count });
}

function whyNotMix(player: Player): Refusal | undefined {
  if (mayMix(player)) return undefined;
  if (player.stack.length === 0) return stackEmpty;
  const count = limits.handToMix;
  return illegalState('hand-too-small', `mixing takes at least ${count} cards in hand`, { count });
}

function whyNotPass(state: State, player: Player): Refusal | undefined {
  const [play] = playsOf(player.hand, state);
  if (play) {
    const { card } = play;
    return illegalState('can-play', `you cannot pass while you can play ${spell(card)}`, { card });
  }
  if (mayDraw(player)) return illegalState('can-draw', 'you cannot pass while you can draw');
  if (mayMix(player)) return illegalState('can-mix', 'you cannot pass while you can mix');
  return undefined;
}
