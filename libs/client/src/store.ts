/** An immutable state with subscribers, for `useSyncExternalStore`. */
export class Store<State> {
  private readonly listeners = new Set<() => void>();

  constructor(private state: State) {}

  readonly get = (): State => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Resolves with the first state that passes `test`, which may be the present one. */
  until(test: (state: State) => unknown): Promise<State> {
    return new Promise((resolve) => {
      const check = () => {
        if (!test(this.state)) return;
        unsubscribe();
        resolve(this.state);
      };
      const unsubscribe = this.subscribe(check);
      check();
    });
  }

  protected update(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    for (const listener of [...this.listeners]) listener();
  }
}
