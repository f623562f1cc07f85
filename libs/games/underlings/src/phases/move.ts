import type { Seat } from '@turnstone/engine';
import type { ActionOf } from '../actions';
import type { ChoiceOf } from '../decision';
import type { RuleContext } from '../events';
import { RING, clockwiseFrom, mayEnterRing } from '../field';
import { findHandler, isSamePlace, placesOf, send, walk } from '../handlers';
import { hatchWildIfDue } from '../hatching';
import { unclaimedEggs } from '../hatching-ground';
import { playerAt, seatAfter, turnOrder } from '../players';
import type { Place, Player, State } from '../state';

export type Move = ActionOf<'enter-ring' | 'enter-tower' | 'claim' | 'stay' | 'rest'>;

const RING_ENTRIES = RING.map((_, index) => ({ type: 'enter-ring', index }) as const);

export function startMovePhase(state: State, table: RuleContext): void {
  for (const seat of turnOrder(state)) {
    for (const handler of playerAt(state, seat).handlers) {
      if (handler.place.at === 'break-room') send(seat, handler, { at: 'ready-room' }, table);
      if (handler.place.at === 'tower') send(seat, handler, { at: 'break-room' }, table);
      else handler.mayMove = handler.place.at !== 'incubator';
    }
  }
  state.agenda.push({ kind: 'move-turn', seat: state.leader });
}

/** The phase is over once nobody has a handler to move. */
export function startMoveTurn(state: State, seat: Seat): void {
  if (!state.players.some(hasHandlerToMove)) return;
  state.agenda.push({ kind: 'move-turn', seat: seatAfter(state, seat) });
  if (hasHandlerToMove(playerAt(state, seat))) state.decision = { kind: 'move', seat };
}

export const move: ChoiceOf<'move', Move['type']> = {
  options(state, { seat }) {
    const player = playerAt(state, seat);
    const moves: Move[] = [];
    for (const place of placesOf(player.handlers.filter(({ mayMove }) => mayMove))) {
      moves.push({ type: 'stay', ...place });
      if (place.at === 'ready-room') addWaysOut(moves, state, player);
      else moves.push({ type: 'rest', ...place });
    }
    return moves;
  },

  perform(state, { seat }, action, table) {
    const from = originOf(action);
    const to = destinationOf(action);
    const handler = findHandler(
      playerAt(state, seat),
      ({ place, mayMove }) => mayMove && isSamePlace(from, place),
    );

    if (isSamePlace(from, to)) {
      handler.mayMove = false;
      table.emit({ type: 'handler-stayed', seat, handler: handler.id, place: handler.place });
    } else {
      walk(seat, handler, to, table);
      if (from.at === 'egg') hatchWildIfDue(state, from.slot, table);
    }
  },
};

function hasHandlerToMove(player: Player): boolean {
  return player.handlers.some(({ mayMove }) => mayMove);
}

function addWaysOut(moves: Move[], state: State, player: Player): void {
  moves.push({ type: 'enter-tower' });
  for (const entry of RING_ENTRIES) if (mayEnterRing(player, entry.index)) moves.push(entry);
  for (const { slot } of unclaimedEggs(state)) moves.push({ type: 'claim', slot });
}

function originOf(action: Move): Place {
  return action.type === 'stay' || action.type === 'rest' ? action : { at: 'ready-room' };
}

function destinationOf(action: Move): Place {
  switch (action.type) {
    case 'enter-ring':
      return { at: 'ring', index: action.index };
    case 'enter-tower':
      return { at: 'tower' };
    case 'claim':
      return { at: 'egg', slot: action.slot };
    case 'rest':
      return { at: 'break-room' };
    case 'stay':
      return action.at === 'ring' ? { at: 'ring', index: clockwiseFrom(action.index) } : action;
  }
}
