import {
  withDelta,
  type LogEntry,
  type Presence,
  type Problem,
  type SeatOrders,
  type StepMessage,
  type Table,
  type Watched,
} from '@turnstone/contracts';

const ONLY_WHILE_RUNNING = { orders: undefined, pace: undefined, absences: undefined };

export interface TableState {
  /** Absent until the first answer, and once the table is closed. */
  table?: Table;
  log: LogEntry[];
  presence: Presence;
  /** The step that led to `table`. Absent after a sync. */
  step?: LogEntry;
  /** Site time minus this device's time. */
  skew: number;
  /** Set if a rematch was opened while this table was being watched. */
  rematchId?: string;
  /** Why the table can't be shown, or kept up to date. */
  problem?: Problem;
}

/** What changes when the whole table arrives. */
export function afterSync(known: TableState, { table, log, presence }: Watched): TableState {
  const first = log[0]?.seq ?? table.seq + 1;
  // Keep older entries only for the same viewer: on a shared device they may name another's cards.
  const isContiguous = known.table?.viewer === table.viewer && known.table.seq >= first - 1;
  const older = isContiguous ? known.log.filter(({ seq }) => seq < first) : [];
  const heardOrders = known.table?.viewer === table.viewer ? known.table.orders : undefined;
  return {
    table: table.orders ? withOrders(table, heardOrders) : table,
    presence,
    log: [...older, ...log],
    step: undefined,
    skew: table.now - Date.now(),
    problem: undefined,
  };
}

/** What changes with the step that follows `table`. */
export function afterStep(
  table: Table,
  log: LogEntry[],
  { seq, events, notice, byOrder, delta, orders }: StepMessage,
): Partial<TableState> {
  const step = {
    seq,
    events,
    ...(notice && { notice }),
    ...(byOrder !== undefined && { byOrder }),
  };
  const changed = withOrders({ ...withDelta(table, delta), seq }, orders);
  const next = changed.result ? { ...changed, ...ONLY_WHILE_RUNNING } : changed;
  // Site time pauses while the server stalls, so correct the skew whenever a step updates the clocks.
  const since = next.course?.since;
  const isCharged = since !== undefined && since !== table.course?.since;
  const timing = isCharged && { skew: since - Date.now() };
  return { table: next, step, log: [...log, step], ...timing };
}

/** Orders come with steps, with replies and from other devices, in any order. The latest holds. */
export function withOrders(table: Table, orders: SeatOrders | undefined): Table {
  return orders && orders.version > (table.orders?.version ?? -1) ? { ...table, orders } : table;
}
