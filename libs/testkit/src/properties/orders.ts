import {
  at,
  giveOrder,
  pick,
  range,
  reviewOrders,
  sameJson,
  type Game,
  type Random,
  type Seat,
  type Typed,
} from '@turnstone/engine';
import { demand, demandNo, demandSame } from '../demands';
import { impurity, reloaded, show } from '../json';
import { junkFrom, spoil } from '../junk';
import { eachTurn, type Match, type Turn } from '../match';

/** An order that is spoiled may by chance be another good one, so only sheer junk must be refused. */
export function junkOrdersAreRefused(match: Match): void {
  const { game, plan } = match;
  const junk = junkFrom(plan.seed);
  eachTurn(match, ({ before }, random) => {
    const seat = random.below(plan.seats.length);
    const give = (proposal: unknown) => giveOrder(game, before, seat, [], proposal);
    for (const proposal of [pick(junk, random), { type: 'constructor' }]) {
      demand('refusal' in give(proposal), `${show(proposal)} is taken for an order`);
    }

    const model = anyOffer(game, before, seat, [], random);
    for (const proposal of model ? spoil(model, junk, random) : []) {
      const given = give(proposal);
      demandNo(impurity(given), `the answer to ${show(proposal)}`);
      const isKept = 'orders' in given && given.orders.some((order) => 'surplus' in order);
      demand(!isKept, `a foreign field of ${show(proposal)} is kept`);
    }
  });
}

export function ordersSurviveJson(match: Match): void {
  const { game } = match;
  eachTurnWithOrders(match, ({ before, seat, action, step }, owner, orders) => {
    demandNo(impurity(orders), 'orders');
    const move = { before, seat, action, after: step.state };
    const review = reviewOrders(game, move, owner, orders);
    demandNo(impurity(review), 'review');
    const stored = reviewOrders(game, move, owner, reloaded(orders));
    demandSame(review, stored, 'reloaded orders are reviewed otherwise');
    if (owner !== seat) return;

    const calls = callsOf(game, before, seat, orders);
    demandNo(impurity(calls), 'calls');
    demandSame(
      calls,
      callsOf(game, before, seat, reloaded(orders)),
      'reloaded orders act otherwise',
    );
  });
}

export function ordersPlayLegally(match: Match): void {
  const { game } = match;
  eachTurnWithOrders(match, ({ before, seat }, owner, orders) => {
    if (owner !== seat) return;
    const legal = game.actions(before, seat);
    for (const { action } of callsOf(game, before, seat, orders)) {
      const isLegal = legal.some((other) => sameJson(other, action));
      demand(isLegal, `one of ${show(orders)} calls for ${show(action)}, which is not allowed`);
    }
  });
}

/** Every seat gives orders at random, and then moves as it likes, as a stand-in would. */
function eachTurnWithOrders(
  match: Match,
  check: (turn: Turn, owner: Seat, orders: Typed[]) => void,
): void {
  const { game, plan } = match;
  let lists = range(plan.seats.length).map((): Typed[] => []);
  eachTurn(match, (turn, random) => {
    const giver = random.below(lists.length);
    const offer = anyOffer(game, turn.before, giver, at(lists, giver), random);
    if (offer) {
      const given = giveOrder(game, turn.before, giver, at(lists, giver), offer);
      if ('orders' in given) lists[giver] = given.orders;
      else
        demand(given.refusal.code === 'too-many-orders', `${show(offer)} is offered, but refused`);
    }

    const move = { ...turn, after: turn.step.state };
    lists = lists.map((orders, owner) => {
      check(turn, owner, orders);
      return reviewOrders(game, move, owner, orders).orders;
    });
  });
}

/** Each type of order is as likely as any other, however many there are of it. */
function anyOffer(
  game: Game,
  state: object,
  seat: Seat,
  orders: Typed[],
  random: Random,
): Typed | undefined {
  const offers = game.orders?.offers({ view: game.view(state, seat), seat, orders }) ?? [];
  if (offers.length === 0) return undefined;
  const type = pick([...new Set(offers.map((offer) => offer.type))], random);
  return pick(
    offers.filter((offer) => offer.type === type),
    random,
  );
}

function callsOf(game: Game, state: object, seat: Seat, orders: Typed[]) {
  const context = { view: game.view(state, seat), seat, orders };
  return orders.flatMap((order) => game.orders?.act(order, context) ?? []);
}
