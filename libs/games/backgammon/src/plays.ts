/** The move generator. It works on typed arrays and numbers, so that a search can use it too. */
import type { Seat } from '@turnstone/engine';
import {
  BAR,
  countAt,
  HOME,
  landing,
  OFF,
  ofSeat,
  opponentOf,
  rearmost,
  shift,
  type Board,
  type Step,
} from './checkers';

/** The side that is to move, from `OFF` to `BAR`, and from `OPPONENT` on the other, in its own count. */
export type Position = Int8Array;
export const OPPONENT = BAR + 1;
export const POSITION_SIZE = 2 * OPPONENT;

/**
 * A play in one number. From the lowest bits: the die of its first step and that of the others, in
 * three bits each, and then the place that each step starts from, in five.
 */
export type PackedPlay = number;
const DICE_BITS = 6;
const PLACE_BITS = 5;

/** Less one of the mover's points, this is where the opponent's checkers on it are counted. */
const FACING = OPPONENT + BAR;

export function positionOf(
  board: Board,
  mover: Seat,
  into: Position = new Int8Array(POSITION_SIZE),
): Position {
  into.set(ofSeat(board, mover));
  into.set(ofSeat(board, opponentOf(mover)), OPPONENT);
  return into;
}

/** Whether one checker may move by one die, whatever that leaves of the rest of the throw. */
export function canStep(
  position: Position,
  from: number,
  die: number,
  rear = rearmost(position),
): boolean {
  if (position[from] === 0 || (rear === BAR && from !== BAR)) return false;
  if (from > die) return countAt(position, FACING - (from - die)) < 2;
  return rear <= HOME && (from === die || from === rear);
}

/** Whether a throw has any legal play. */
export function canPlay(position: Position, one: number, other: number): boolean {
  const rear = rearmost(position);
  for (let from = rear; from > OFF; from--) {
    if (canStep(position, from, one, rear) || canStep(position, from, other, rear)) return true;
  }
  return false;
}

/** Moves a checker in place, and says whether it hit. */
function advance(position: Position, from: number, to: number): boolean {
  shift(position, from, to);
  const hit = to !== OFF && position[FACING - to] === 1;
  if (hit) shift(position, FACING - to, FACING);
  return hit;
}

function retreat(position: Position, from: number, to: number, hit: boolean): void {
  shift(position, to, from);
  if (hit) shift(position, FACING, FACING - to);
}

/**
 * The legal plays of a throw, one for each position that they lead to. None if it is blocked.
 * `position` is changed on the way, and put back.
 */
export function findPlays(position: Position, one: number, other: number): PackedPlay[] {
  if (one === other) return playsOfDouble(position, one);
  const high = Math.max(one, other);
  const low = Math.min(one, other);
  const plays: PackedPlay[] = [];
  const changes: number[] = [];
  addPairs(position, high, low, plays, changes);
  addPairs(position, low, high, plays, changes);
  if (plays.length === 0) addSingles(position, high, plays);
  if (plays.length === 0) addSingles(position, low, plays);
  return plays;
}

const withStep = (play: PackedPlay, index: number, from: number): PackedPlay =>
  play | (from << (DICE_BITS + PLACE_BITS * index));

function addSingles(position: Position, die: number, plays: PackedPlay[]): void {
  const rear = rearmost(position);
  for (let from = rear; from > OFF; from--) {
    if (canStep(position, from, die, rear)) plays.push(withStep(die, 0, from));
  }
}

/** Adds the plays of `die` and then `next`, but for those whose change is among `changes` already. */
function addPairs(
  position: Position,
  die: number,
  next: number,
  plays: PackedPlay[],
  changes: number[],
): void {
  const rear = rearmost(position);
  for (let from = rear; from > OFF; from--) {
    if (!canStep(position, from, die, rear)) continue;
    const to = landing(from, die);
    const hit = advance(position, from, to);
    const nextRear = rearmost(position);
    // Two steps can always be made from the rear first, so the other order adds nothing.
    for (let nextFrom = Math.min(from, nextRear); nextFrom > OFF; nextFrom--) {
      if (!canStep(position, nextFrom, next, nextRear)) continue;
      const change = changeOf(from, to, hit, nextFrom, landing(nextFrom, next));
      if (changes.includes(change)) continue;
      changes.push(change);
      plays.push(withStep(withStep(die | (next << 3), 0, from), 1, nextFrom));
    }
    retreat(position, from, to, hit);
  }
}

/**
 * A number that two pairs of steps share exactly if they lead to one position. A checker that goes
 * on leaves no trace of where it touched down, unless it hit there.
 */
function changeOf(
  from: number,
  to: number,
  hit: boolean,
  nextFrom: number,
  nextTo: number,
): number {
  if (to === nextFrom && !hit) return (from << 15) | nextTo;
  return (from << 15) | (nextFrom << 10) | (Math.max(to, nextTo) << 5) | Math.min(to, nextTo);
}

/** Steps are made from the rear first, which reaches each position once. */
function playsOfDouble(position: Position, die: number): PackedPlay[] {
  const plays: PackedPlay[] = [];
  let most = 1;
  const extend = (play: PackedPlay, made: number, highest: number): void => {
    if (made > most) {
      most = made;
      plays.length = 0;
    }
    if (made === most) plays.push(play);
    if (made === 4) return;
    const rear = rearmost(position);
    for (let from = Math.min(highest, rear); from > OFF; from--) {
      if (!canStep(position, from, die, rear)) continue;
      const to = landing(from, die);
      const hit = advance(position, from, to);
      extend(withStep(play, made, from), made + 1, from);
      retreat(position, from, to, hit);
    }
  };
  extend(die | (die << 3), 0, BAR);
  return plays;
}

/** Makes a play in place. The same side is still first in `position`. Adds to `steps`, if given. */
export function makePlay(position: Position, play: PackedPlay, steps?: Step[]): void {
  let die = play & 7;
  for (let places = play >> DICE_BITS; places !== 0; places >>= PLACE_BITS) {
    const from = places & 31;
    const to = landing(from, die);
    const hit = advance(position, from, to);
    steps?.push({ from, to, die, hit });
    die = (play >> 3) & 7;
  }
}

const scratch: Position = new Int8Array(POSITION_SIZE);

/** The steps of a play. `position` stays as it is. */
export function stepsOf(position: Position, play: PackedPlay): Step[] {
  const steps: Step[] = [];
  scratch.set(position);
  makePlay(scratch, play, steps);
  return steps;
}
