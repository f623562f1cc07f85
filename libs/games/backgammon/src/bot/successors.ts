import { findPlays, makePlay, POSITION_SIZE, type PackedPlay, type Position } from '../plays';
import { turned } from './position';

const NO_PLAY: PackedPlay = 0;
const played: Position = new Int8Array(POSITION_SIZE);

/** A throw's plays. There is always one: a blocked throw leaves the checkers where they are. */
export function playsOf(position: Position, one: number, other: number): PackedPlay[] {
  const plays = findPlays(position, one, other);
  return plays.length > 0 ? plays : [NO_PLAY];
}

/** Where a play leads, as the next side to throw sees it. */
export function successor(position: Position, play: PackedPlay, into?: Position): Position {
  played.set(position);
  makePlay(played, play);
  return turned(played, into);
}
