import { firstStep, giveOrder, mostAppealing, nextStep, orderedAction } from '@turnstone/engine';
import { pick, range, reviewOrders, seededRandom, type Random } from '@turnstone/engine';
import { countVisits } from '@turnstone/testkit';
import { RING, isEggComplete, isSpaceComplete, offeredOrders, recipesFor, underlings } from '..';
import type { Action, Egg, Order, State } from '..';

/**
 * Whether an order allows an action, going only by the sentence that its player reads. It uses none
 * of the code that carries orders out.
 */
function allows(order: Order, action: Action, state: State): boolean {
  const { decision, ground, round } = state;
  const { handlers, elements } = state.players[decision.seat];
  const placeOf = (id: number) => handlers.find((handler) => handler.id === id).place;
  const is = (expected: object) => JSON.stringify(action) === JSON.stringify(expected);
  const lies = ({ slot, dragon }) => ground[slot].kind === 'egg' && ground[slot].dragon === dragon;
  const own = handlers.flatMap(({ place }) => (place.at === 'egg' ? [place.slot] : []));
  const endsTurn = is({ type: 'stop' }) && decision.kind === 'place-more';

  switch (order.type) {
    case 'draw': {
      if (decision.kind !== 'draw') return false;
      if (is({ type: 'draw-random' })) return order.habit !== 'color';
      const open = own
        .flatMap((slot) => (ground[slot] as Egg).spaces)
        .filter((space) => !isSpaceComplete(space));
      const hasUse = open.some(({ color }) => recipesFor(color).flat().includes(decision.color));
      return order.habit === 'color' || (order.habit === 'needed' && hasUse);
    }
    case 'stay':
      return lies(order) && is({ type: 'stay', at: 'egg', slot: order.slot });
    case 'walk': {
      const place = placeOf(order.handler);
      if (place.at !== 'ring') return false;
      if (decision.kind !== 'draw') return is({ type: 'stay', ...place });
      return decision.handler === order.handler && is({ type: 'take', color: RING[place.index] });
    }
    case 'rest':
      return (
        placeOf(order.handler).at === 'ring' && is({ type: 'rest', ...placeOf(order.handler) })
      );
    case 'claim':
      return lies(order) && is({ type: 'claim', slot: order.slot });
    case 'enter-ring':
    case 'enter-tower':
      return is(order);
    case 'wait':
      return round === order.round && is({ type: 'stay', at: 'ready-room' });
    case 'place': {
      if (endsTurn) return true;
      const [{ dragon, ...first }] = order.placements;
      return lies({ ...first, dragon }) && is({ type: 'place', ...first });
    }
    case 'fill': {
      if (action.type !== 'place' || action.slot !== order.slot || action.as) return false;
      const space = (ground[order.slot] as Egg).spaces[action.space];
      const count = (list: readonly string[], color: string) =>
        list.filter((one) => one === color).length;
      const there = space.elements.map(({ as }) => as);
      const canComplete = recipesFor(space.color).some(
        (recipe) =>
          [...there, action.color].every(
            (color, _, all) => count(all, color) <= count(recipe, color),
          ) &&
          recipe.every((color) => count(recipe, color) <= count(there, color) + elements[color]),
      );
      return lies(order) && own.includes(order.slot) && canComplete;
    }
    case 'pass':
      return round === order.round && (is({ type: 'pass' }) || endsTurn);
    case 'keep': {
      const spaces = own.flatMap((slot) => (ground[slot] as Egg).spaces);
      const fits = spaces.some((space) => space.elements.length === 0 && elements[space.color] > 0);
      return endsTurn || (is({ type: 'pass' }) && !fits);
    }
  }
}

/** An offered order or a few placements at random, which may well be refused. */
function anyOrder(state: State, seat: number, orders: Order[], random: Random): Order {
  const eggs = state.ground.flatMap((egg, slot) =>
    egg.kind === 'egg' && !isEggComplete(egg) ? [{ egg, slot }] : [],
  );
  const placements = range(eggs.length > 0 ? 1 + random.below(2) : 0).map(() => {
    const { egg, slot } = pick(eggs, random);
    const space = random.below(egg.spaces.length);
    const color = pick(recipesFor(egg.spaces[space].color).flat(), random);
    return { slot, dragon: egg.dragon, space, color };
  });
  const offers = [
    ...offeredOrders(underlings.view(state, seat), seat, orders),
    { type: 'place', placements } as const,
  ];
  const type = pick([...new Set(offers.map((offer) => offer.type))], random);
  return pick(
    offers.filter((offer) => offer.type === type),
    random,
  );
}

/** Every move that an order made in a game with orders given at random. */
function* orderedMoves(seed: number) {
  const random = seededRandom(seed);
  const players = 2 + (seed % 3);
  let lists: Order[][] = range(players).map(() => []);
  let { state } = firstStep(underlings, players, random);
  while (state.decision) {
    const giver = random.below(players);
    const given = giveOrder(
      underlings,
      state,
      giver,
      lists[giver],
      anyOrder(state, giver, lists[giver], random),
    );
    if ('orders' in given) lists[giver] = given.orders as Order[];

    const { seat } = state.decision;
    const ordered = orderedAction(underlings, state, seat, lists[seat]);
    const isCareless = random.below(4) === 0;
    const action =
      ordered?.action ??
      (isCareless
        ? pick(underlings.actions(state, seat), random)
        : mostAppealing(underlings, state, seat, random));
    const step = nextStep(underlings, state, seat, action, random);
    if ('refusal' in step) throw new Error(step.refusal.message);
    if (ordered) {
      lists[seat] = ordered.orders as Order[];
      yield { order: ordered.order as Order, action: action as Action, state, step };
    }
    const move = { before: state, seat, action, after: step.state };
    lists = lists.map(
      (orders, owner) => reviewOrders(underlings, move, owner, orders).orders as Order[],
    );
    state = step.state;
  }
}

it('plays only what the player asked for, and never completes an unclaimed egg', () => {
  const tried = new Set<string>();
  for (const seed of range(12)) {
    for (const { order, action, state, step } of orderedMoves(seed)) {
      tried.add(order.type);
      const goesWild = step.announcements[1]?.event.type === 'hatched-wild';
      if (!allows(order, action, state) || goesWild) {
        throw new Error(
          `With seed ${seed}, ${JSON.stringify(order)} played ${JSON.stringify(action)}`,
        );
      }
    }
  }
  expect(tried.size).toBe(12);
});

it('saves four players at least 60% of their visits, at little cost in points', () => {
  const totals = (ordering: number[]) => {
    const games = range(8).map((seed) => countVisits(underlings, 4, 500 + seed, ordering));
    const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number);
    const standings = games.flatMap(({ outcome }) =>
      outcome.kind === 'ranked' ? outcome.standings : [],
    );
    return {
      visits: sum(games.flatMap(({ visits }) => visits)),
      points: sum(standings.map(({ score }) => score)),
    };
  };
  const [plain, ordered] = [totals([]), totals(range(4))];

  expect(ordered.visits / plain.visits).toBeLessThanOrEqual(0.4);
  expect(ordered.points / plain.points).toBeGreaterThan(0.9);
});
