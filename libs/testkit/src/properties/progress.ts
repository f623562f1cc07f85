import { range } from '@turnstone/engine';
import { demand, demandNo } from '../demands';
import { eachTurn, stepsOf, type Match } from '../match';
import { faultInEnding } from '../soundness';

// A game that never ends, or leaves a seat with nothing to do, already fails in `playMatch`.

export function gameEnds(match: Match): void {
  const { game, plan } = match;
  for (const { state } of stepsOf(match)) demandNo(faultInEnding(game, state, plan.seats.length));
}

export function onlyActorsHaveActions(match: Match): void {
  const { game, plan } = match;
  for (const { state } of stepsOf(match)) {
    const toAct = game.toAct(state);
    for (const seat of range(plan.seats.length).filter((other) => !toAct.includes(other))) {
      demand(game.actions(state, seat).length === 0, `seat ${seat} has actions out of turn`);
    }
  }
}

export function auditPasses(match: Match): void {
  const { game, start } = match;
  demandNo(game.audit?.(start.state), 'after the set-up, ');
  eachTurn(match, ({ step }) => demandNo(game.audit?.(step.state)));
}
