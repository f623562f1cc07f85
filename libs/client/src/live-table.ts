import {
  takesPart,
  type CommandOptions,
  type CommandType,
  type Confirmation,
  type LogEntry,
  type Move,
  type OrdersRequest,
  type Problem,
  type SeatOrders,
  type StepMessage,
  type Viewer,
  type Watched,
} from '@turnstone/contracts';
import { nanoid } from 'nanoid';
import { ProblemError } from './api';
import type { Connection } from './connection';
import { Store } from './store';
import { afterStep, afterSync, withOrders, type TableState } from './table-state';

/** After this long with no message about a table, the client checks whether it missed one. */
export const HEARTBEAT_MS = 10_000;
const RETRY_MS = 2000;

/** Whether a table's problem means that there is no such table, so that asking again is no use. */
export function tableIsGone(problem: Problem | undefined): boolean {
  return problem?.code === 'no-such-table' || problem?.code === 'invalid-request';
}

/** A table kept up to date: it applies numbered steps, and resyncs if it misses one. */
export class LiveTable extends Store<TableState> {
  /** Steps that arrive during a sync. */
  private buffered?: StepMessage[];
  private readonly unsubscribes: (() => void)[];
  /** Unanswered requests, keyed by their content. */
  private readonly pending = new Map<string, Promise<void>>();
  private timer?: ReturnType<typeof setTimeout>;
  private closed = false;

  constructor(
    private readonly connection: Connection,
    readonly tableId: string,
    /** An onlooker spectates without showing as present in their own seat. */
    private seat?: Viewer | 'onlooker',
    /** What is known already, as from a page's first HTML. */
    known?: Watched,
  ) {
    super({ log: [], presence: { spectators: 0, goneSince: [] }, skew: 0 });
    const forThisTable =
      <Message extends { tableId: string }>(listener: (message: Message) => unknown) =>
      (message: Message) => {
        if (message.tableId === tableId) listener(message);
      };
    this.unsubscribes = [
      connection.on('connect', () => void this.sync()),
      connection.on(
        'table:changed',
        forThisTable(() => this.sync()),
      ),
      connection.on(
        'table:step',
        forThisTable((step) => this.follow(step)),
      ),
      connection.on(
        'table:orders',
        forThisTable(({ seat, orders }) => this.showOrders(seat, orders)),
      ),
      connection.on(
        'table:rematch',
        forThisTable(({ rematchId }) => this.update({ rematchId })),
      ),
      connection.on('player:gone', ({ playerId }) => {
        const { table } = this.get();
        if (table && takesPart(table, playerId)) void this.sync();
      }),
      connection.on(
        'table:presence',
        forThisTable(({ spectators, goneSince }) =>
          this.update({ presence: { spectators, goneSince } }),
        ),
      ),
    ];
    if (known) this.show(known);
    if (connection.get().status === 'online') void this.sync();
  }

  /** Switches to the view of another of the player's seats, or of a spectator. */
  async lookThrough(seat: Viewer): Promise<void> {
    this.seat = seat;
    await this.sync();
  }

  /**
   * Sends a move until it is answered; the server applies it once. Pass the `decisionId` that was
   * on screen, so that a click on an outdated position is refused.
   */
  async move(action: Move['action'], decisionId = this.get().table?.decisionId): Promise<void> {
    if (!decisionId) throw new Error('There is no decision to make');
    await this.once([decisionId, action], async (envelope) => {
      const { viewer } = this.get().table ?? {};
      const confirmed = await this.connection.insist('table:move', {
        ...envelope,
        decisionId,
        action,
      });
      const { table } = this.get();
      // A table that is behind is fetched again next, which brings this too.
      if (table && table.viewer === viewer && table.seq >= confirmed.seq)
        this.update({ table: { ...table, lastOwnMove: confirmed.seq } });
      return confirmed;
    });
  }

  async command(
    type: CommandType,
    seat?: number,
    more?: Pick<CommandOptions, 'agrees'>,
  ): Promise<void> {
    await this.once([type, seat, more], (envelope) =>
      this.connection.insist('table:command', { ...envelope, type, seat, ...more }),
    );
  }

  /** Gives or withdraws the viewer's standing orders. It is sent until it is answered, and applied once. */
  async changeOrders(change: Partial<Pick<OrdersRequest, 'give' | 'withdraw'>>): Promise<void> {
    const { viewer: seat, seq } = this.get().table ?? {};
    if (typeof seat !== 'number') throw new Error('Only a seat has orders');
    await this.once([seat, change], async (envelope) => {
      this.showOrders(
        seat,
        await this.connection.insist('table:orders', { ...envelope, ...change, seat, seq }),
      );
      return undefined;
    });
  }

  /** Checks that nothing was missed. It runs by itself; call it too when a device wakes. */
  async heartbeat(): Promise<void> {
    if (this.connection.get().status !== 'online') return;
    try {
      const { seq, now } = await this.connection.ask('table:seq', { tableId: this.tableId });
      const { table, problem } = this.get();
      if (problem || !table || seq > table.seq) await this.sync();
      else {
        this.update({ skew: now - Date.now() });
        this.scheduleHeartbeat(HEARTBEAT_MS);
      }
    } catch (error) {
      this.failed(error);
    }
  }

  /** Puts earlier entries, fetched over HTTP, before the log. */
  prepend(earlier: LogEntry[]): void {
    const { log } = this.get();
    const first = log[0]?.seq ?? Infinity;
    this.update({ log: [...earlier.filter(({ seq }) => seq < first), ...log] });
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
    for (const stop of this.unsubscribes) stop();
    if (this.connection.get().status !== 'online') return;
    // If this fails the socket has dropped, which also unwatches.
    this.connection.ask('table:unwatch', { tableId: this.tableId }).catch(() => undefined);
  }

  /** The second click of a double click shares the first one's request, and its answer. */
  private once(
    intent: unknown[],
    send: (envelope: { tableId: string; commandId: string }) => Promise<Confirmation | undefined>,
  ): Promise<void> {
    const key = JSON.stringify(intent);
    const request =
      this.pending.get(key) ??
      this.settle(send({ tableId: this.tableId, commandId: nanoid(12) })).finally(() =>
        this.pending.delete(key),
      );
    this.pending.set(key, request);
    return request;
  }

  /** Brings the table up to date before passing on the reply or the error. */
  private async settle(reply: Promise<Confirmation | undefined>): Promise<void> {
    try {
      const { seq = 0 } = (await reply) ?? {};
      if (seq > (this.get().table?.seq ?? 0)) await this.sync();
    } catch (error) {
      await this.sync();
      throw error;
    }
  }

  private async sync(): Promise<void> {
    if (this.closed || this.connection.get().status !== 'online') return;
    const buffered: StepMessage[] = (this.buffered = []);
    const { tableId, seat } = this;
    const through = seat === 'onlooker' ? { onlooker: true } : { seat };
    const { table } = this.get();
    const heard = table && { seq: table.seq, viewer: table.viewer };
    try {
      const watched = await this.connection.ask('table:watch', { tableId, ...through, heard });
      if (this.buffered !== buffered) return;
      this.buffered = undefined;
      this.show(watched);
      for (const step of buffered) this.follow(step);
    } catch (error) {
      if (this.buffered !== buffered) return;
      // The seat is lost by signing out, or renumbered by starting with fewer players. Use the
      // default one.
      if (error instanceof ProblemError && error.problem.code === 'not-your-seat') {
        this.seat = undefined;
        await this.sync();
      } else this.failed(error);
    }
  }

  private show(watched: Watched): void {
    this.update(afterSync(this.get(), watched));
    this.scheduleHeartbeat(HEARTBEAT_MS);
  }

  private follow(message: StepMessage): void {
    const { table, log, problem } = this.get();
    if (this.buffered) this.buffered.push(message);
    else if (!table || message.seq > table.seq + 1) void this.sync();
    else if (message.seq === table.seq + 1) {
      if (!problem) this.scheduleHeartbeat(HEARTBEAT_MS);
      this.update(afterStep(table, log, message));
    }
  }

  private showOrders(seat: number, orders: SeatOrders): void {
    const { table } = this.get();
    if (table?.viewer === seat) this.update({ table: withOrders(table, orders) });
  }

  private failed(error: unknown): void {
    if (error instanceof ProblemError) {
      const { problem } = error;
      const isGone = tableIsGone(problem);
      this.update({ problem, ...(isGone && { table: undefined }) });
      if (isGone) return;
    } else {
      this.update({ problem: { code: 'unreachable', message: 'the server does not answer' } });
    }
    this.scheduleHeartbeat(RETRY_MS);
  }

  private scheduleHeartbeat(delayMs: number): void {
    clearTimeout(this.timer);
    if (!this.closed) this.timer = setTimeout(() => void this.heartbeat(), delayMs);
  }
}
