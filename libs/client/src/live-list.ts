import type { Connection } from './connection';
import { Store } from './store';

const RETRY_MS = 2000;

/** Something that is fetched whole at each connection, and then follows the changes that are pushed. */
export abstract class LiveList<State, Change> extends Store<State> {
  /** Changes that arrive while the whole is on its way, and may be newer than it is. */
  private held?: Change[];
  private stops: (() => void)[] = [];
  private retry?: ReturnType<typeof setTimeout>;

  constructor(
    protected readonly connection: Connection,
    state: State,
  ) {
    super(state);
  }

  hear(change: Change): void {
    this.held?.push(change);
    this.apply(change);
  }

  /** Starts again from what the server has now. */
  async sync(): Promise<void> {
    clearTimeout(this.retry);
    const held: Change[] = (this.held = []);
    const whole = await this.watch().catch(() => undefined);
    if (this.held !== held) return;
    this.held = undefined;
    if (!whole) {
      this.failed?.();
      this.retry = setTimeout(() => void this.sync(), RETRY_MS);
      return;
    }
    this.update(whole);
    for (const change of held) this.hear(change);
  }

  close(): void {
    this.held = undefined;
    clearTimeout(this.retry);
    for (const stop of this.stops) stop();
    if (this.connection.get().status === 'online') this.unwatch().catch(() => undefined);
  }

  /** Each of `stops` ends one of the listeners for changes. */
  protected begin(...stops: (() => void)[]): void {
    this.stops = [this.connection.on('connect', () => void this.sync()), ...stops];
    if (this.connection.get().status === 'online') void this.sync();
  }

  protected abstract watch(): Promise<Partial<State>>;
  protected abstract unwatch(): Promise<unknown>;
  /** It may be given one change twice. */
  protected abstract apply(change: Change): void;
  protected failed?(): void;
}
