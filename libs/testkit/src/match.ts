import {
  firstStep,
  nextStep,
  range,
  seededRandom,
  type Game,
  type Random,
  type Step,
  type Viewer,
} from '@turnstone/engine';
import { demand } from './demands';
import { show } from './json';
import { MOST_DECISIONS, nextMove, type Move, type Plan } from './plan';

export interface Turn extends Move {
  before: object;
  /** Seeds this turn's chance, so that it can be played again by itself. */
  seed: number;
  step: Step;
}

/** A whole game, with every state that it went through. */
export interface Match {
  game: Game;
  plan: Plan;
  start: Step;
  turns: Turn[];
}

/** Plays a game to its end. `script` may dictate a move, and the plan decides the others. */
export function playMatch(
  game: Game,
  plan: Plan,
  script?: (state: object, turn: number) => Move | undefined,
): Match {
  const start = firstStep(game, plan.seats.length, seededRandom(plan.seed), plan.options);
  // Choosing takes nothing from chance, so a scripted game is dealt the same cards.
  const [chance, whim] = [seededRandom(plan.seed + 1), seededRandom(plan.seed + 2)];
  const turns: Turn[] = [];
  let before = start.state;
  while (game.toAct(before).length > 0) {
    demand(turns.length < MOST_DECISIONS, 'the game does not end');
    for (const seat of game.toAct(before)) {
      demand(game.actions(before, seat).length > 0, `seat ${seat} is to act, but has no action`);
    }
    const move = script?.(before, turns.length) ?? nextMove(game, before, plan, whim);
    const seed = chance.below(2 ** 31);
    const step = playMove(game, before, move, seededRandom(seed));
    turns.push({ ...move, before, seed, step });
    before = step.state;
  }
  return { game, plan, start, turns };
}

/** Plays an offered action the way that the server does. */
export function playMove(game: Game, state: object, { seat, action }: Move, random: Random): Step {
  const step = nextStep(game, state, seat, action, random);
  if ('refusal' in step) throw new Error(`${show(action)} is refused: ${step.refusal.message}`);
  return step;
}

export function stepsOf({ start, turns }: Match): Step[] {
  return [start, ...turns.map(({ step }) => step)];
}

export function viewersOf({ plan }: Match): Viewer[] {
  return [...range(plan.seats.length), 'spectator'];
}

/** Runs a check on every turn, with chance of its own, and says at which one it failed. */
export function eachTurn({ turns }: Match, check: (turn: Turn, random: Random) => void): void {
  turns.forEach((turn, index) => {
    try {
      check(turn, seededRandom(turn.seed + 1));
    } catch (cause) {
      const where = `decision ${index + 1}, where seat ${turn.seat} plays ${show(turn.action)}`;
      throw new Error(`${String(cause)} (${where})`, { cause });
    }
  });
}
