import type { Position } from './state';

export const PLAYERS = { min: 2, max: 6 } as const;

/** Everybody starts with this many handlers, and never has fewer. */
export const MIN_HANDLERS = 2;

/** What depends on the players and the length. `columns` and `rows` are the Hatching Ground's. */
export interface TableSize {
  readonly rounds: number;
  readonly columns: number;
  readonly rows: number;
  readonly maxHandlers: number;
}

export function tableSizeFor(players: number, short = false): TableSize {
  if (players === 2) return { rounds: short ? 10 : 15, columns: 3, rows: 2, maxHandlers: 4 };
  if (players === 3) return { rounds: short ? 9 : 13, columns: 4, rows: 3, maxHandlers: 5 };
  return { rounds: short ? 8 : 12, columns: 4, rows: 4, maxHandlers: 6 };
}

export function tableSizeOf(position: Position): TableSize {
  return tableSizeFor(position.players.length, position.variant?.short);
}

/** How many rounds are to come after this one. */
export function roundsLeft(position: Position): number {
  return tableSizeOf(position).rounds - position.round;
}
