import { at, type Expert } from '@turnstone/engine';
import type { Action } from '../actions';
import { bySeat, opponentOf } from '../checkers';
import type { Event } from '../events';
import { positionOf } from '../plays';
import { awayOf, isOver, type State } from '../state';
import type { View } from '../view';
import { assess } from './assessment';
import { glanceAtPlays } from './checker-play';
import { glanceAtCube } from './cube-action';
import { choose } from './levels';
import { glanceAt, worthOf } from './lookahead';
import { luck } from './luck';
import { stakesOf } from './match-equity';

/** It carries the network, so it is @turnstone/backgammon/expert, which no page may import. */
export const expert: Expert<View, Action, Event> = {
  choose: (view, _seat, level, random, budget) => choose(view, level, random, budget),
  assess: (view, _seat, played) => assess(view, played),
  chances(view) {
    const chance = chanceOnTurn(view);
    return bySeat(view.turn, chance, 1 - chance);
  },
  luck,
};

function chanceOnTurn(state: State): number {
  const { board, turn, dice, offer } = state;
  if (isOver(state)) return awayOf(state, opponentOf(turn)) > 0 ? 1 : 0;
  if (dice) return at(glanceAtPlays(state), 0).worth;
  if (offer?.type !== 'double') {
    return worthOf(glanceAt(positionOf(board, turn)), stakesOf(state, turn));
  }
  const { taken, dropped } = glanceAtCube(state);
  return Math.min(taken, dropped);
}
