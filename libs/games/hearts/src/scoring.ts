import { totalsOf, type Card } from '@turnstone/cards';
import { at, range, rankBy, type Outcome } from '@turnstone/engine';
import { isHeart, JACK_OF_DIAMONDS, QUEEN_OF_SPADES } from './cards';
import { limits } from './limits';
import type { Row, State } from './state';

/** The cards that each seat has taken in this deal. */
export function cardsTaken({ tricks }: Pick<State, 'tricks'>): Card[][] {
  const taken = range(limits.seats).map((): Card[] => []);
  for (const { taker, cards } of tricks) at(taken, taker).push(...cards);
  return taken;
}

/** The row for a deal whose last trick has been taken. */
export function scoreDeal(state: State): Row {
  const taken = cardsTaken(state);
  const takerOf = (card: Card) => taken.findIndex((cards) => cards.includes(card));
  const hearts = taken.map((cards) => cards.filter(isHeart).length);
  const queen = takerOf(QUEEN_OF_SPADES);
  const jack = state.options.jackOfDiamonds ? takerOf(JACK_OF_DIAMONDS) : null;

  const penalties = hearts.map((count, seat) => count + (seat === queen ? limits.queen : 0));
  const moon = at(penalties, queen) === limits.moon ? queen : null;
  const points = penalties
    .map((penalty) => (moon === null ? penalty : limits.moon - penalty))
    .map((penalty, seat) => penalty + (seat === jack ? limits.jack : 0));
  const totals = totalsOf(state, limits.seats).map((total, seat) => total + at(points, seat));
  return { deal: state.deal, points, totals, hearts, queen, jack, moon };
}

export function endsGame({ totals }: Pick<Row, 'totals'>, target: number): boolean {
  return target === 0 || totals.some((total) => total >= target);
}

export function outcome(state: State): Outcome | undefined {
  return state.phase === 'over' ? rankBy('lowest', totalsOf(state, limits.seats)) : undefined;
}
