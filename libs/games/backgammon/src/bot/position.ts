import { BAR, CHECKERS, HOME, OFF } from '../checkers';
import { OPPONENT, POSITION_SIZE, type Position } from '../plays';

/** Where each side's counts begin. To the bot, a position belongs to the side that is about to throw. */
export const MINE = 0;
export const THEIRS = OPPONENT;

/** The same checkers, as the other side sees them. */
export function turned(position: Position, into: Position = new Int8Array(POSITION_SIZE)) {
  for (let point = OFF; point <= BAR; point++) {
    into[MINE + point] = position[THEIRS + point] ?? 0;
    into[THEIRS + point] = position[MINE + point] ?? 0;
  }
  return into;
}

function lastOf(position: Position, side: number): number {
  let point = BAR;
  while (point > OFF && position[side + point] === 0) point--;
  return point;
}

/** Whether something can still be hit or blocked. */
export function hasContact(position: Position): boolean {
  return lastOf(position, MINE) + lastOf(position, THEIRS) >= BAR;
}

/** What the side to throw has lost: 1, 2 or 3 for a game, a gammon or a backgammon. 0 if it goes on. */
export function pointsLost(position: Position): number {
  if (position[THEIRS + OFF] !== CHECKERS) return 0;
  if (position[MINE + OFF] !== 0) return 1;
  return lastOf(position, MINE) >= BAR - HOME ? 3 : 2;
}

/** The 21 different throws, with how likely each is. */
export const THROWS = [1, 2, 3, 4, 5, 6].flatMap((high) =>
  Array.from({ length: high }, (_, index) => {
    const low = index + 1;
    return { high, low, chance: (high === low ? 1 : 2) / 36 };
  }),
);
