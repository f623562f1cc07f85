import { chooseAction, type Level } from '@turnstone/bots';
import { firstStep, nextStep, seededRandom, sidesOf } from '@turnstone/engine';
import type { Game, Seat, Step } from '@turnstone/engine';
import type { Move, Script, Setup } from './script';

const THINKING = { milliseconds: 300 };
const MOST_MOVES = 10_000;

/** Stops the rules' errors from ending the page. */
export function attempt<Value>(work: () => Value): Value | Error {
  try {
    return work();
  } catch (thrown) {
    return thrown instanceof Error ? thrown : new Error(String(thrown));
  }
}

/**
 * The set-up, and then a step for each move, including any that are added meanwhile. A state that
 * fails the audit is still given, to be looked at, and is the last.
 */
function* stepsOf(game: Game, { players, options, seed }: Setup, moves: Move[]): Generator<Step> {
  const random = seededRandom(seed);
  function* audited(step: Step) {
    yield step;
    const fault = game.audit?.(step.state);
    if (fault) throw new Error(`The audit fails: ${fault}`);
  }

  let step = firstStep(game, players, random, options);
  yield* audited(step);
  for (const { seat, action } of moves) {
    const next = nextStep(game, step.state, seat, action, random);
    if ('refusal' in next) throw new Error(`The move is refused: ${next.refusal.message}`);
    step = next;
    yield* audited(step);
  }
}

/** Plays all of a script, or as much as the rules can. */
export function replay(game: Game, { setup, moves }: Script): { steps: Step[]; error?: Error } {
  const steps: Step[] = [];
  const error = attempt(() => {
    for (const step of stepsOf(game, setup, moves)) steps.push(step);
  });
  return error instanceof Error ? { steps, error } : { steps };
}

/** A bot has chance of its own, so that asking one changes no draw of the game's. */
export function botMove(game: Game, setup: Setup, state: object, seat: Seat, level: Level): Move {
  const view = game.view(state, seat);
  const sides = sidesOf(game, setup.players, setup.options);
  const thought = { random: seededRandom(Math.random() * 2 ** 32), effort: THINKING };
  return { seat, action: chooseAction({ game, view, seat, sides }, level, thought) };
}

/** The moves by which normal bots go on from the position on show, to the end or to an error. */
export function playOut(game: Game, script: Script): { moves: Move[]; error?: Error } {
  const { setup, shown } = script;
  const moves = script.moves.slice(0, shown);
  const error = attempt(() => {
    let played = 0;
    for (const { state } of stepsOf(game, setup, moves)) {
      const [seat] = game.toAct(state);
      if (played++ < shown || seat === undefined || game.audit?.(state)) continue;
      if (played > shown + MOST_MOVES) throw new Error(`No end after ${MOST_MOVES} more moves`);
      moves.push(botMove(game, setup, state, seat, 'normal'));
    }
  });
  return { moves: moves.slice(shown), ...(error instanceof Error && { error }) };
}
