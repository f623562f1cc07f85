import { playCard, type Card } from '@turnstone/cards';
import type { Context, Seat } from '@turnstone/engine';
import { isBroken, isSpade, TRUMPS, type Action } from './actions';
import { deal } from './deal';
import type { Event } from './events';
import { limits } from './limits';
import { endsGame, scoreDeal } from './scoring';
import { seatAfter } from './sides';
import { NIL, type State } from './state';

export function apply(state: State, seat: Seat, action: Action, table: Context<Event>): void {
  if (action.type === 'bid') bid(state, seat, action.tricks, table);
  else play(state, seat, action.card, table);
}

function bid(state: State, seat: Seat, tricks: number, table: Context<Event>): void {
  state.bids = state.bids.map((other, bidder) => (bidder === seat ? tricks : other));
  table.emit({ type: 'bid', seat, tricks });
  if (seat === state.dealer) state.phase = 'playing';
}

function play(state: State, seat: Seat, card: Card, table: Context<Event>): void {
  table.emit({ type: 'played', seat, card });
  if (isSpade(card) && !isBroken(state)) table.emit({ type: 'broken', suit: TRUMPS });
  const earlier = state.tricks;
  const trick = playCard(state, card, TRUMPS);
  if (!trick) return;

  const { taker } = trick;
  const breaksNil = state.bids[taker] === NIL && earlier.every((other) => other.taker !== taker);
  table.emit({ type: 'took', seat: taker, trick, breaksNil });
  if (state.tricks.length === limits.hand) finishDeal(state, table);
}

function finishDeal(state: State, table: Context<Event>): void {
  const row = scoreDeal(state);
  state.sheet = [...state.sheet, row];
  table.emit({ type: 'scored', row });
  if (!endsGame(row, state.options.target)) {
    deal(state, seatAfter(state.dealer), table);
    return;
  }
  state.phase = 'over';
  table.emit({ type: 'ended' });
}
