import type { Seat } from '@turnstone/engine';
import type { EventOf, RuleContext } from './events';
import { playerAt } from './players';
import type { Handler, Place, Player, State } from './state';
import { tableSizeOf } from './table-size';

export function isSamePlace(one: Place, other: Place): boolean {
  switch (one.at) {
    case 'ready-room':
    case 'break-room':
    case 'tower':
      return other.at === one.at;
    case 'ring':
      return other.at === one.at && other.index === one.index;
    case 'egg':
      return other.at === one.at && other.slot === one.slot;
    case 'incubator':
      return other.at === one.at && other.dragon === one.dragon;
  }
}

/** Where these handlers stand, each place once: handlers in one place are one choice. */
export function placesOf(handlers: readonly Handler[]): Place[] {
  const places: Place[] = [];
  for (const { place } of handlers) {
    if (!places.some((other) => isSamePlace(place, other))) places.push(place);
  }
  return places;
}

export function handlersAt(player: Player, place: Place): Handler[] {
  return player.handlers.filter((handler) => isSamePlace(place, handler.place));
}

/** The handler that the rules know to exist. */
export function findHandler(player: Player, matches: (handler: Handler) => boolean): Handler {
  const handler = player.handlers.find(matches);
  if (!handler) throw new RangeError('There is no such handler');
  return handler;
}

/** Moves a handler at its owner's wish. */
export function walk(seat: Seat, handler: Handler, to: Place, table: RuleContext): void {
  relocate(seat, handler, to, false, table);
}

/** Moves a handler by the rules or an effect. It counts as its move for the round. */
export function send(seat: Seat, handler: Handler, to: Place, table: RuleContext): void {
  relocate(seat, handler, to, true, table);
}

/** Says whether there was room for another handler. */
export function gainHandler(
  state: State,
  seat: Seat,
  cause: EventOf<'handler-gained'>['cause'],
  table: RuleContext,
): boolean {
  const { handlers } = playerAt(state, seat);
  if (handlers.length === tableSizeOf(state).maxHandlers) return false;

  const id = Math.max(...handlers.map((handler) => handler.id)) + 1;
  handlers.push({ id, place: { at: 'ready-room' }, mayMove: state.phase === 'move' });
  table.emit({ type: 'handler-gained', seat, handler: id, cause });
  return true;
}

function relocate(
  seat: Seat,
  handler: Handler,
  to: Place,
  forced: boolean,
  table: RuleContext,
): void {
  table.emit({ type: 'handler-moved', seat, handler: handler.id, from: handler.place, to, forced });
  handler.place = to;
  handler.mayMove = false;
}
