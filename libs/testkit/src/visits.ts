import {
  at,
  firstStep,
  giveOrder,
  mostAppealing,
  orderedAction,
  pick,
  range,
  reviewOrders,
  seededRandom,
  type Game,
  type Options,
  type Outcome,
  type Seat,
  type Typed,
} from '@turnstone/engine';
import { demand } from './demands';
import { show } from './json';
import { playMove } from './match';
import { MOST_DECISIONS } from './plan';

export interface Visited {
  /** In seat order, how often each player came to the table to decide something. */
  visits: number[];
  outcome: Outcome;
}

/**
 * Plays a game by the rule of thumb. The seats in `ordering` leave the orders that the game advises,
 * after each decision of their own. A visit ends as soon as another seat moves, even by an order.
 */
export function countVisits(
  game: Game,
  players: number,
  seed: number,
  ordering: readonly Seat[],
  options?: Options,
): Visited {
  const [chance, whim] = [seededRandom(seed), seededRandom(seed + 1)];
  const visits = range(players).map(() => 0);
  let orders = range(players).map((): Typed[] => []);
  let { state } = firstStep(game, players, chance, options);
  let visitor: Seat | undefined;

  for (let decisions = 0; ; decisions++) {
    const outcome = game.outcome(state);
    if (outcome) return { visits, outcome };
    demand(decisions < MOST_DECISIONS, 'the game does not end');

    const seat = pick(game.toAct(state), whim);
    const ordered = orderedAction(game, state, seat, at(orders, seat));
    if (seat !== visitor) visitor = undefined;
    if (ordered) {
      orders[seat] = ordered.orders;
    } else if (visitor === undefined) {
      visitor = seat;
      visits[seat] = at(visits, seat) + 1;
    }

    const action = ordered?.action ?? mostAppealing(game, state, seat, whim);
    const after = playMove(game, state, { seat, action }, chance).state;
    const move = { before: state, seat, action, after };
    orders = orders.map((standing, owner) => reviewOrders(game, move, owner, standing).orders);
    state = after;
    if (!ordered && ordering.includes(seat)) orders[seat] = advisedOrders(game, state, seat);
  }
}

/** They are given as a player's would be, so advice can do nothing that a player can't. */
function advisedOrders(game: Game, state: object, seat: Seat): Typed[] {
  if (game.toAct(state).length === 0) return [];
  const advice = game.orders?.advise?.(game.view(state, seat), seat) ?? [];
  return advice.reduce((orders: Typed[], order) => {
    const given = giveOrder(game, state, seat, orders, order);
    if ('refusal' in given)
      throw new Error(`${show(order)} is advised, but ${given.refusal.message}`);
    return given.orders;
  }, []);
}
