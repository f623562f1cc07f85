import { seededRandom, silentTable, type Context, type Typed } from '@turnstone/engine';
import { demand, demandSame } from '../demands';
import { show } from '../json';
import { eachTurn, type Match } from '../match';
import { setUp } from '../plan';

/**
 * Plays one state in place to the end, and sees that nothing taken from it on the way has moved.
 * So a copy may share what the rules never change, such as a card's text.
 */
export function copiesStayApart(match: Match): void {
  const { game, plan } = match;
  const keepsakes: { what: string; value: unknown; was: string }[] = [];
  const keep = <Value>(what: string, value: Value): Value => {
    keepsakes.push({ what, value, was: show(value) });
    return value;
  };
  const tableFor = (seed: number): Context<Typed> => ({
    ...silentTable(seededRandom(seed)),
    emit: (event) => keep('an event', event),
  });

  const live = setUp(game, plan, tableFor(plan.seed));
  eachTurn(match, ({ seat, action, seed }, random) => {
    demandSame(live, keep('a clone', game.clone(live)), 'a clone differs from its original');
    const view = keep('a view', game.view(live, seat));
    game.apply(game.imagine(view, random), seat, action, silentTable(random));
    game.apply(live, seat, keep('an action', action), tableFor(seed));
  });

  for (const { what, value, was } of keepsakes) {
    demand(show(value) === was, `${what} changed as the game went on`);
  }
}
