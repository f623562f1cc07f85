import { sidesOf } from '@turnstone/engine';
import { demand, demandNo, demandSame } from '../demands';
import { impurity, show } from '../json';
import { stepsOf, type Match } from '../match';

export function summaryAgrees(match: Match): void {
  const { game, plan } = match;
  const sides = sidesOf(game, plan.seats.length, plan.options);
  for (const { state } of stepsOf(match)) {
    const summary = game.summary?.(game.view(state, 'spectator'));
    if (!summary) throw new Error('there is no summary');
    demandNo(impurity(summary), 'summary');

    const { stage, scores, best } = summary;
    demand(scores.length === plan.seats.length, `the summary scores ${scores.length} seats`);
    demand(best === (game.best ?? best), `the summary says that the ${best} score is best`);
    demand(
      sides.every((side) => new Set(side.map((seat) => scores[seat])).size === 1),
      'the summary gives partners different scores',
    );
    const isInRange = !stage || (stage.round >= 1 && stage.round <= (stage.of ?? Infinity));
    demand(isInRange, `the stage is ${show(stage)}`);
    const outcome = game.outcome(state);
    if (outcome?.kind !== 'ranked') continue;
    const final = outcome.standings.map(({ score }) => score);
    demandSame(scores, final, 'the last summary differs from the outcome');
    const winners = outcome.standings.filter(({ rank }) => rank === 1);
    const top = best === 'highest' ? Math.max(...scores) : Math.min(...scores);
    demand(
      winners.some(({ score }) => score === top),
      `the ${best} score does not win`,
    );
  }
}
