import {
  changesBetween,
  forbidden,
  isAloneWithBots,
  placesOf,
  seatsOf,
  type Changes,
  type Scene,
  type SeatOrders,
  type StepMessage,
  type Table,
  type Viewer,
} from '@turnstone/contracts';
import { commitmentTo, logEntryFor } from '@turnstone/records';
import { mayAbort, mustAgree } from './leaving';
import { ordersOf } from './orders';
import { headingOf } from './summary';
import {
  stateOf,
  statusOf,
  toActAt,
  type Change,
  type StartedTable,
  type StoredTable,
} from './table';

// Whatever is sent about a running table is made in this file, for one viewer at a time.

/** A player looks through their seat. With none, or with several and none named, they spectate. */
export function viewerFor(
  table: StoredTable,
  playerId: string | undefined,
  asked?: Viewer,
): Viewer {
  const own = seatsOf(table, playerId);
  if (asked === undefined) return own.length === 1 ? (own[0] ?? 'spectator') : 'spectator';
  if (asked === 'spectator' || own.includes(asked)) return asked;
  throw forbidden('not-your-seat', 'that seat is not yours');
}

export function tableFor(table: StoredTable, viewer: Viewer, now: number): Table {
  const commitment = commitmentTo(table.secret);
  return {
    ...headingOf(table),
    ...commonScene(table),
    ...ownScene(table, viewer),
    seq: table.seq,
    viewer,
    commitment,
    ...(!table.position && table.origin && { origin: table.origin }),
    ...(table.position && !table.position.result && whileRunning(table, viewer)),
    lastOwnMove: (viewer !== 'spectator' && table.position?.lastMoves?.[viewer]) || undefined,
    now,
  };
}

function whileRunning(table: StartedTable, viewer: Viewer): Partial<Table> {
  const { course } = table.position;
  // Earlier days away are nobody's business.
  const absences = table.absences?.map((own) =>
    own.flatMap(({ from, until }) => (until > course.since ? { from, until } : [])),
  );
  const shared = absences?.some((own) => own.length > 0) ? { absences } : {};
  if (viewer === 'spectator') return shared;
  return {
    ...shared,
    orders: table.game.orders && ordersOf(table, viewer),
    pace: isAloneWithBots(table) ? (table.instructions?.pace ?? 'normal') : undefined,
  };
}

/** A seat's orders, if they are not what they were. */
export function changedOrders(
  before: StartedTable,
  table: StartedTable,
  viewer: Viewer,
): SeatOrders | undefined {
  if (viewer === 'spectator' || !table.instructions?.orders) return undefined;
  const orders = ordersOf(table, viewer);
  return orders.version > ordersOf(before, viewer).version ? orders : undefined;
}

/** Each audience's view. It throws what the rules throw, if they can't show the table to all. */
export function viewsOf(table: StartedTable): Map<Viewer, object> {
  const state = stateOf(table);
  return new Map(audiencesOf(table).map((viewer) => [viewer, table.game.view(state, viewer)]));
}

/**
 * For each audience, a way to make its message, which is called only if someone is listening.
 * `views` are those of `table`, if they have been made already.
 */
export function messagesFor(
  before: StartedTable,
  change: Change,
  table: StartedTable,
  views?: Map<Viewer, object>,
): Map<Viewer, () => StepMessage> {
  let forAll: Changes | undefined;
  const messageFor = (viewer: Viewer) => ({
    tableId: table.id,
    ...logEntryFor(table.seq, change, viewer),
    delta: Object.assign(
      changesBetween(ownScene(before, viewer), ownScene(table, viewer, views?.get(viewer))),
      (forAll ??= changesBetween(commonScene(before), commonScene(table))),
    ),
    orders: changedOrders(before, table, viewer),
  });
  return new Map(audiencesOf(table).map((viewer) => [viewer, () => messageFor(viewer)]));
}

/** Each seat that a person holds, and all spectators as one. */
function audiencesOf({ seats }: StoredTable): Viewer[] {
  return [...placesOf(seats, (holder) => 'playerId' in holder), 'spectator'];
}

type OwnScene = Pick<Scene, 'view' | 'decisionId'>;

/** The part of a scene that is the same for every viewer. */
function commonScene(table: StoredTable): Omit<Scene, keyof OwnScene> {
  const { position } = table;
  return {
    status: statusOf(table),
    toAct: toActAt(table),
    result: position?.result ?? null,
    course: position?.course ?? null,
    ending:
      table.position && !table.position.result
        ? { mayAbort: mayAbort(table), mustAgree: mustAgree(table) }
        : null,
  };
}

function ownScene(table: StoredTable, viewer: Viewer, view?: object): OwnScene {
  const { position } = table;
  const mayDecide = viewer !== 'spectator' && !position?.resignations.includes(viewer);
  return {
    view: view ?? (table.position && viewOrNothing(table, viewer)),
    decisionId: mayDecide ? (position?.decisions[viewer] ?? null) : null,
  };
}

/** A table that its rules can no longer show must still be seen to pause, and to end. */
function viewOrNothing(table: StartedTable, viewer: Viewer): object | null {
  try {
    return table.game.view(stateOf(table), viewer);
  } catch {
    return null;
  }
}
