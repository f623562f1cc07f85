import {
  takesPart,
  withDelta,
  type CommandOptions,
  type CommandType,
  type Confirmation,
  type LogEntry,
  type Move,
  type Presence,
  type Problem,
  type StepMessage,
  type Table,
  type Viewer,
  type Watched,
} from '@turnstone/contracts';
import { nanoid } from 'nanoid';
import { ProblemError } from './api';
import type { Connection } from './connection';
import { Store } from './store';

/** After this long with no news of a table, it is asked whether any was missed. */
export const HEARTBEAT_MS = 10_000;
const RETRY_MS = 2000;

export interface TableState {
  /** Absent until the first answer, and once the table is closed. */
  table?: Table;
  log: LogEntry[];
  presence: Presence;
  /** The step that led to `table`, if it was seen happening. */
  step?: LogEntry;
  /** Site time minus this device's time. */
  skew: number;
  /** The table at which its players play again, if that was seen being opened. */
  rematchId?: string;
  /** Why the table can't be shown, or kept up to date. */
  problem?: Problem;
}

/** Whether a table's problem means that there is no such table, so that asking again is no use. */
export function tableIsGone(problem: Problem | undefined): boolean {
  return problem?.code === 'no-such-table' || problem?.code === 'invalid-request';
}

/** A table that stays true: it follows numbered steps, and asks for all of it if one is missed. */
export class LiveTable extends Store<TableState> {
  /** Steps that arrive while the whole table is on its way. */
  private held?: StepMessage[];
  private readonly stops: (() => void)[];
  /** Requests that are yet to be answered, by what they ask. */
  private readonly underWay = new Map<string, Promise<void>>();
  private timer?: ReturnType<typeof setTimeout>;
  private closed = false;

  constructor(
    private readonly connection: Connection,
    readonly tableId: string,
    /** An onlooker spectates without counting as a player who is there. */
    private seat?: Viewer | 'onlooker',
  ) {
    super({ log: [], presence: { spectators: 0, goneSince: [] }, skew: 0 });
    const here =
      <Message extends { tableId: string }>(listener: (message: Message) => unknown) =>
      (message: Message) => {
        if (message.tableId === tableId) listener(message);
      };
    this.stops = [
      connection.on('connect', () => void this.sync()),
      connection.on(
        'table:changed',
        here(() => this.sync()),
      ),
      connection.on(
        'table:step',
        here((step) => this.follow(step)),
      ),
      connection.on(
        'table:rematch',
        here(({ rematchId }) => this.update({ rematchId })),
      ),
      connection.on('player:gone', ({ playerId }) => {
        const { table } = this.get();
        if (table && takesPart(table, playerId)) void this.sync();
      }),
      connection.on(
        'table:presence',
        here(({ spectators, goneSince }) => this.update({ presence: { spectators, goneSince } })),
      ),
    ];
    if (connection.get().status === 'online') void this.sync();
  }

  /** Looks through another of the player's seats, or as a spectator. */
  async lookThrough(seat: Viewer): Promise<void> {
    this.seat = seat;
    await this.sync();
  }

  /**
   * Plays the viewer's decision. It is sent until it is answered, and applied once. A screen names
   * the decision that it showed, so that a click on an outdated one is refused.
   */
  async move(action: Move['action'], decisionId = this.get().table?.decisionId): Promise<void> {
    if (!decisionId) throw new Error('There is no decision to make');
    await this.once([decisionId, action], (envelope) =>
      this.connection.insist('table:move', { ...envelope, decisionId, action }),
    );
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

  /** Checks that nothing was missed. It runs by itself; call it too when a device wakes. */
  async heartbeat(): Promise<void> {
    if (this.connection.get().status !== 'online') return;
    try {
      const { seq, now } = await this.connection.ask('table:seq', { tableId: this.tableId });
      const { table, problem } = this.get();
      if (problem || !table || seq > table.seq) await this.sync();
      else {
        this.update({ skew: now - Date.now() });
        this.checkIn(HEARTBEAT_MS);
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
    for (const stop of this.stops) stop();
    if (this.connection.get().status !== 'online') return;
    // A socket that drops instead has left the table just as well.
    this.connection.ask('table:unwatch', { tableId: this.tableId }).catch(() => undefined);
  }

  /** The second click of a double click shares the first one's request, and its answer. */
  private once(
    intent: unknown[],
    send: (envelope: { tableId: string; commandId: string }) => Promise<Confirmation>,
  ): Promise<void> {
    const key = JSON.stringify(intent);
    const request =
      this.underWay.get(key) ??
      this.settle(send({ tableId: this.tableId, commandId: nanoid(12) })).finally(() =>
        this.underWay.delete(key),
      );
    this.underWay.set(key, request);
    return request;
  }

  /** Whatever the answer, the table is up to date by the time that the caller hears it. */
  private async settle(reply: Promise<Confirmation>): Promise<void> {
    try {
      const { seq } = await reply;
      if (seq > (this.get().table?.seq ?? 0)) await this.sync();
    } catch (error) {
      await this.sync();
      throw error;
    }
  }

  private async sync(): Promise<void> {
    if (this.closed || this.connection.get().status !== 'online') return;
    const held: StepMessage[] = (this.held = []);
    const { tableId, seat } = this;
    const through = seat === 'onlooker' ? { onlooker: true } : { seat };
    const { table } = this.get();
    const heard = table && { seq: table.seq, viewer: table.viewer };
    try {
      const watched = await this.connection.ask('table:watch', { tableId, ...through, heard });
      if (this.held !== held) return;
      this.held = undefined;
      this.show(watched);
      for (const step of held) this.follow(step);
    } catch (error) {
      if (this.held !== held) return;
      // Signing out takes a seat away, and starting with fewer moves it, but the table is still there.
      if (error instanceof ProblemError && error.problem.code === 'not-your-seat') {
        this.seat = undefined;
        await this.sync();
      } else this.failed(error);
    }
  }

  private show({ table, log, presence }: Watched): void {
    const known = this.get();
    const first = log[0]?.seq ?? table.seq + 1;
    // What one seat was told is not for the next, who may be looking at the same screen.
    const joinsOn = known.table?.viewer === table.viewer && known.table.seq >= first - 1;
    const older = joinsOn ? known.log.filter(({ seq }) => seq < first) : [];
    this.update({
      table,
      presence,
      log: [...older, ...log],
      step: undefined,
      skew: table.now - Date.now(),
      problem: undefined,
    });
    this.checkIn(HEARTBEAT_MS);
  }

  private follow(message: StepMessage): void {
    const { table, log, problem } = this.get();
    const { seq, events, notice, delta } = message;
    if (this.held) this.held.push(message);
    else if (!table || seq > table.seq + 1) void this.sync();
    else if (seq === table.seq + 1) {
      const step = { seq, events, ...(notice && { notice }) };
      if (!problem) this.checkIn(HEARTBEAT_MS);
      const next = { ...withDelta(table, delta), seq };
      // Site time stands still while the server stalls. A step that charges the clocks tells it anew.
      const since = next.course?.since;
      const isCharged = since !== undefined && since !== table.course?.since;
      const timing = isCharged && { skew: since - Date.now() };
      this.update({ table: next, step, log: [...log, step], ...timing });
    }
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
    this.checkIn(RETRY_MS);
  }

  private checkIn(delayMs: number): void {
    clearTimeout(this.timer);
    if (!this.closed) this.timer = setTimeout(() => void this.heartbeat(), delayMs);
  }
}
