import { range, sidesOf } from '@turnstone/engine';
import { demand, demandNo } from '../demands';
import { show } from '../json';
import { stepsOf, type Match } from '../match';
import { faultInRanks } from '../soundness';

export function sidesCoverSeats({ game, plan }: Match): void {
  const sides = sidesOf(game, plan.seats.length, plan.options);
  const seated = sides.flat().sort((one, other) => one - other);
  demand(
    show(seated) === show(range(plan.seats.length)),
    `the sides ${show(sides)} don't hold each of ${plan.seats.length} seats once`,
  );
  demand(
    sides.every((side) => side.length > 0),
    'a side is empty',
  );
}

export function ranksAgree(match: Match): void {
  const { game, plan } = match;
  for (const { state } of stepsOf(match)) {
    const outcome = game.outcome(state);
    if (outcome) demandNo(faultInRanks(game, plan, outcome));
  }
}
