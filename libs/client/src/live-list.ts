import type { Connection } from './connection';
import { Store } from './store';

const RETRY_MS = 2000;

/** A list that is fetched whole on each connection, and then follows pushed changes. */
export abstract class LiveList<State, Change> extends Store<State> {
  /** Changes that arrive during a sync. They are applied again after it, as they may be newer. */
  private buffered?: Change[];
  private unsubscribes: (() => void)[] = [];
  private retry?: ReturnType<typeof setTimeout>;

  constructor(
    protected readonly connection: Connection,
    state: State,
  ) {
    super(state);
  }

  receive(change: Change): void {
    this.buffered?.push(change);
    this.apply(change);
  }

  /** Starts again from what the server has now. */
  async sync(): Promise<void> {
    clearTimeout(this.retry);
    const buffered: Change[] = (this.buffered = []);
    const whole = await this.watch().catch(() => undefined);
    if (this.buffered !== buffered) return;
    this.buffered = undefined;
    if (!whole) {
      this.failed?.();
      this.retry = setTimeout(() => void this.sync(), RETRY_MS);
      return;
    }
    this.update(whole);
    for (const change of buffered) this.receive(change);
  }

  close(): void {
    this.buffered = undefined;
    clearTimeout(this.retry);
    for (const stop of this.unsubscribes) stop();
    if (this.connection.get().status === 'online') this.unwatch().catch(() => undefined);
  }

  /** Starts syncing. `close` calls each of `unsubscribes`. */
  protected start(...unsubscribes: (() => void)[]): void {
    this.unsubscribes = [this.connection.on('connect', () => void this.sync()), ...unsubscribes];
    if (this.connection.get().status === 'online') void this.sync();
  }

  protected abstract watch(): Promise<Partial<State>>;
  protected abstract unwatch(): Promise<unknown>;
  /** Must be idempotent: a change may arrive twice. */
  protected abstract apply(change: Change): void;
  protected failed?(): void;
}
