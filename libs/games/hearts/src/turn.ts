import { playCard, removeCard, sortCards, type Card } from '@turnstone/cards';
import { at, type Context, type Seat } from '@turnstone/engine';
import { isBroken, type Action } from './actions';
import { isPenalty, pointsIn } from './cards';
import { beginPlay, deal } from './deal';
import type { Event } from './events';
import { limits } from './limits';
import { directionOf, giverTo } from './passing';
import { endsGame, scoreDeal } from './scoring';
import type { State } from './state';

export function apply(state: State, seat: Seat, action: Action, table: Context<Event>): void {
  if (action.type === 'pass') choose(state, seat, action.card, table);
  else play(state, seat, action.card, table);
}

function choose(state: State, seat: Seat, card: Card, table: Context<Event>): void {
  const chosen = sortCards([...at(state.passed, seat), card]);
  removeCard(state, seat, card);
  state.passed[seat] = chosen;
  table.emit({ type: 'chose', seat, count: chosen.length, card }, { only: seat });
  table.emit({ type: 'chose', seat, count: chosen.length }, { except: seat });
  if (state.passed.every((cards) => cards.length === limits.pass)) exchange(state, table);
}

function exchange(state: State, table: Context<Event>): void {
  const direction = directionOf(state);
  table.reveal();
  table.emit({ type: 'exchanged', direction });
  for (const [seat, hand] of state.hands.entries()) {
    const from = giverTo(seat, direction);
    const cards = at(state.passed, from);
    state.hands[seat] = sortCards([...hand, ...cards]);
    table.emit({ type: 'received', seat, from, cards }, { only: seat });
  }
  beginPlay(state);
}

function play(state: State, seat: Seat, card: Card, table: Context<Event>): void {
  table.emit({ type: 'played', seat, card });
  if (isPenalty(card) && !isBroken(state)) table.emit({ type: 'broken', suit: 'H' });
  const trick = playCard(state, card, null);
  if (!trick) return;

  const points = pointsIn(trick.cards, state.options);
  table.emit({ type: 'took', seat: trick.taker, trick, points });
  if (state.tricks.length < limits.hand) return;

  const row = scoreDeal(state);
  state.sheet = [...state.sheet, row];
  table.emit({ type: 'scored', row });
  if (endsGame(row, state.options.target)) {
    state.phase = 'over';
    table.emit({ type: 'ended' });
  } else {
    deal(state, table);
  }
}
