import {
  conflict,
  isThinking,
  playedByBot,
  Refused,
  type OrdersRequest,
  type SeatOrders,
} from '@turnstone/contracts';
import {
  giveOrder,
  MOST_ORDERS,
  orderedAction,
  reviewOrders,
  sameJson,
  unknownOrder,
  type Game,
  type Typed,
} from '@turnstone/engine';
import { move } from './moves';
import {
  stateOf,
  timed,
  type Change,
  type Instructions,
  type StartedTable,
  type StoredOrders,
  type StoredTable,
} from './table';

// Standing orders at a table. What an order means, and when it stops, is its game's affair.

const NO_ORDERS: StoredOrders = {
  version: 0,
  standing: [],
  stopped: [],
  due: false,
  commandIds: [],
};
const COMMANDS_REMEMBERED = 20;

const storedOrders = ({ instructions }: Pick<StoredTable, 'instructions'>, seat: number) =>
  instructions?.orders?.[seat] ?? NO_ORDERS;

/** A seat's orders as its player sees them. */
export function ordersOf(table: StoredTable, seat: number): SeatOrders {
  const { version, standing, due, stopped } = storedOrders(table, seat);
  return { version, standing, due, stopped };
}

/** Whether an order is about to move for a seat. */
export const hasOrderDue = (table: StoredTable, seat: number) => storedOrders(table, seat).due;

/** The instructions once a player has withdrawn and given orders. */
export function changeOrders(
  table: StartedTable,
  seat: number,
  { commandId, withdraw, give }: OrdersRequest,
  isOutdated: boolean,
): Instructions {
  const known = storedOrders(table, seat);
  if (commandId && known.commandIds.includes(commandId)) return table.instructions ?? {};
  if (give.length > 0 && isOutdated)
    throw conflict('stale-decision', 'the game has moved on since these orders were given');
  if (give.length > 0 && playedByBot(timed(table), seat)) {
    throw conflict('stand-in-playing', 'a bot is playing for you: take your seat back first');
  }

  let standing =
    withdraw === 'all'
      ? []
      : withdraw.reduce((left, order) => without(table.game, left, order), known.standing);
  for (const proposal of give) {
    const given = giveOrder(table.game, stateOf(table), seat, standing, proposal);
    if ('refusal' in given) throw new Refused(422, given.refusal);
    standing = given.orders;
  }
  const commandIds = known.commandIds.concat(commandId ?? []).slice(-COMMANDS_REMEMBERED);
  const orders = { version: known.version + 1, standing, stopped: [], commandIds };
  return withOrders(table, seat, { ...orders, due: isDue(table, seat, standing) });
}

/** An order changes as it is carried out, so whatever is left of it goes too. */
function without({ orders }: Game, standing: Typed[], unwanted: Typed): Typed[] {
  const isMeant = (order: Typed) =>
    sameJson(order, unwanted) ||
    (order.type === unwanted.type && orders?.conflict(order, unwanted));
  try {
    return standing.filter((order) => !isMeant(order));
  } catch {
    // An order's fields may hold anything, at which the game's code may throw.
    throw new Refused(422, unknownOrder);
  }
}

/** The move that a seat's orders call for, if any. It counts as the player's own. */
export function orderedMove(table: StartedTable, seat: number, now: number): Change | undefined {
  const known = storedOrders(table, seat);
  const ordered = orderedAction(table.game, stateOf(table), seat, known.standing);
  if (!ordered) return undefined;
  const { action, orders: standing } = ordered;
  return {
    ...move(table, seat, action, now),
    deed: { type: 'move', seat, action, byOrder: true },
    instructions: withOrders(table, seat, { ...known, standing }),
  };
}

/** `table` is the one after `change`. Its orders that are done or have stopped are taken away. */
export function withOrdersReviewed(
  before: StartedTable,
  { deed }: Change,
  table: StartedTable,
): StartedTable {
  if (!table.instructions?.orders) return table;
  if (table.position.result) return { ...table, instructions: undefined };
  return withEachSeat(before, table, (seat, { standing, stopped }) => {
    if (playedByBot(timed(table), seat)) return { standing: [], stopped: [] };
    if (deed.type !== 'move' && deed.type !== 'undo') return { standing, stopped };
    if (deed.type === 'undo' && deed.seat === seat) {
      // After an undo the orders stop, or they would play the same move again.
      return {
        standing: [],
        stopped: standing.map((order) => ({ order, reason: { code: 'undone' } })),
      };
    }
    const action = deed.type === 'move' ? deed.action : deed;
    const played = { before: stateOf(before), seat: deed.seat, action, after: stateOf(table) };
    const reviewed = reviewOrders(table.game, played, seat, standing);
    const hasSeenThem = deed.type === 'move' && deed.seat === seat && !deed.byOrder;
    return {
      standing: reviewed.orders,
      stopped: [...(hasSeenThem ? [] : stopped), ...reviewed.stopped].slice(-MOST_ORDERS),
    };
  });
}

/** The same orders, with what is due worked out by today's rules. */
export function refreshedInstructions(table: StartedTable): Instructions {
  return withEachSeat(table, table, (_, orders) => orders).instructions ?? {};
}

type Lists = Pick<SeatOrders, 'standing' | 'stopped'>;

function withEachSeat(
  before: StartedTable,
  table: StartedTable,
  change: (seat: number, orders: Lists) => Lists,
): StartedTable {
  const entries = Object.keys(table.instructions?.orders ?? {})
    .map(Number)
    .map((seat) => {
      const known = storedOrders(before, seat);
      const { standing, stopped } = change(seat, storedOrders(table, seat));
      const due = isDue(table, seat, standing);
      const isChanged = !sameJson(
        [standing, due, stopped],
        [known.standing, known.due, known.stopped],
      );
      const version = known.version + Number(isChanged);
      return [seat, { ...known, version, standing, stopped, due }] as const;
    });
  return { ...table, instructions: { ...table.instructions, orders: Object.fromEntries(entries) } };
}

function isDue(table: StartedTable, seat: number, standing: Typed[]): boolean {
  if (standing.length === 0 || !isThinking(timed(table), seat)) return false;
  return orderedAction(table.game, stateOf(table), seat, standing) !== undefined;
}

function withOrders(
  { instructions }: StartedTable,
  seat: number,
  orders: StoredOrders,
): Instructions {
  return { ...instructions, orders: { ...instructions?.orders, [seat]: orders } };
}
