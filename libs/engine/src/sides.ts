import type { Game, Seat, Sides } from './game';
import { range } from './lists';
import { withDefaults, type Options } from './options';

export function eachForItself(players: number): Sides {
  return range(players).map((seat) => [seat]);
}

export function sidesOf(game: Game, players: number, options?: Options): Sides {
  return game.sides?.(players, withDefaults(game, options)) ?? eachForItself(players);
}

/** A seat and its partners. */
export function sideOf(sides: Sides, seat: Seat): Seat[] {
  return sides.find((side) => side.includes(seat)) ?? [seat];
}
