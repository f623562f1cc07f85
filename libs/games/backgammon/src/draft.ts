/** A play that is made one checker at a time, in any order that ends in a legal position. */
import { legalPlays, type Play } from './actions';
import {
  across,
  BAR,
  boardAfter,
  landing,
  OFF,
  ofSeat,
  opponentOf,
  type Board,
  type Step,
} from './checkers';
import { canStep, positionOf } from './plays';
import type { State } from './state';

type Throw = Pick<State, 'board' | 'turn' | 'dice'>;

export interface Draft {
  /** The board after the steps so far. */
  board: Board;
  /** The dice that they have not used, the higher first. A double starts with four. */
  diceLeft: number[];
  /** Each step that can come next, by the higher die first, and then from the rear. */
  next: Step[];
  /** The legal plays that can still be reached. One, if the rest is forced. */
  plays: Play[];
  /** The action to send, once the steps are a whole play. Its own steps may differ from them. */
  play: Play | undefined;
}

/** `steps` must each have been among `next`. */
export function draftOf(thrown: Throw, steps: readonly Step[] = []): Draft {
  const { turn } = thrown;
  const ends = new Map(
    legalPlays(thrown).map((play) => [String(boardAfter(thrown.board, turn, play.steps)), play]),
  );
  const reached = new Set<Play>();
  const known = new Map<string, boolean>();

  /** Whether a legal play can be finished from here. */
  function leadsOn(board: Board, dice: number[]): boolean {
    const key = `${String(board)} ${String(dice)}`;
    const leads = known.get(key) ?? explore(board, dice).leads;
    known.set(key, leads);
    return leads;
  }

  function explore(board: Board, dice: number[]) {
    const open = openSteps({ board, turn }, dice);
    const play = open.length === 0 ? ends.get(String(board)) : undefined;
    if (play) reached.add(play);
    const next = open.filter((step) => leadsOn(boardAfter(board, turn, [step]), less(dice, step)));
    return { next, play, leads: play !== undefined || next.length > 0 };
  }

  const board = boardAfter(thrown.board, turn, steps);
  const diceLeft = steps.reduce(less, diceOf(thrown));
  const { next, play } = explore(board, diceLeft);
  return {
    board,
    diceLeft,
    next,
    plays: [...ends.values()].filter((end) => reached.has(end)),
    play,
  };
}

function diceOf({ dice }: Throw): number[] {
  if (!dice) return [];
  return dice[0] === dice[1] ? [...dice, ...dice] : [...dice];
}

function less(dice: number[], { die }: Step): number[] {
  const used = dice.indexOf(die);
  return dice.filter((_, index) => index !== used);
}

/** The steps that the dice allow one by one. */
function openSteps({ board, turn }: Omit<Throw, 'dice'>, dice: number[]): Step[] {
  const position = positionOf(board, turn);
  const other = ofSeat(board, opponentOf(turn));
  const steps: Step[] = [];
  for (const die of new Set(dice)) {
    for (let from = BAR; from > OFF; from--) {
      if (!canStep(position, from, die)) continue;
      const to = landing(from, die);
      steps.push({ from, to, die, hit: to !== OFF && other[across(to)] === 1 });
    }
  }
  return steps;
}
