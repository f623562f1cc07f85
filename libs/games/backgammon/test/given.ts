import { firstStep, nextStep } from '@turnstone/engine';
import { across, legalPlays, notationOf, rules, sideWith, startingBoard } from '../src';

/** Dice that fall as they are told to. One too many is an error. */
export function loaded(...faces: number[]) {
  return {
    below() {
      if (faces.length === 0) throw new Error('another die was thrown');
      return faces.shift() - 1;
    },
  };
}

/** A match to 7 with seat 0 on turn. Both `own` and `other` are by seat 0's count, but for `bar`. */
export function given({ own, other, length = 7, withCube = true, ...rest } = {}) {
  const { state } = firstStep(rules, 2, loaded(2, 1), { length, cube: withCube });
  const { bar = 0, ...points } = other ?? {};
  const facing = Object.entries(points).map(([point, count]) => [across(Number(point)), count]);
  const board = [
    own ? sideWith(own) : startingBoard[0],
    other ? sideWith({ ...Object.fromEntries(facing), 25: bar }) : startingBoard[1],
  ];
  return { ...state, board, dice: null, ...rest };
}

export const playsOf = (state) =>
  legalPlays(state)
    .map(({ steps }) => notationOf(steps))
    .sort();

/** Plays an action, its type or a play's notation, with the dice that are to follow. */
export function act(state, what, ...faces: number[]) {
  const play = legalPlays(state).find(({ steps }) => notationOf(steps) === what);
  const action = play ?? (typeof what === 'string' ? { type: what } : what);
  const step = nextStep(rules, state, rules.toAct(state)[0], action, loaded(...faces));
  if (step.refusal) return { refusal: step.refusal.code };
  return { ...step, events: step.announcements.map(({ event }) => event) };
}
