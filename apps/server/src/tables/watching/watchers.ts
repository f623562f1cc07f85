interface Watcher {
  /** Their player's id, or else their socket's. */
  who: string;
  isSeated: boolean;
}

/** The sockets at one table, on this node. Nothing here costs more as the crowd grows. */
export class Watchers {
  private readonly bySocket = new Map<string, Watcher>();
  private readonly socketsOf = new Map<string, number>();

  /** Each person once, however many tabs they have open. */
  get people(): Pick<ReadonlySet<string>, 'has' | 'keys' | 'size'> {
    return this.socketsOf;
  }

  /** False if the socket was here already. */
  add(socketId: string, watcher: Watcher): boolean {
    const isNew = !this.remove(socketId);
    this.bySocket.set(socketId, watcher);
    this.socketsOf.set(watcher.who, (this.socketsOf.get(watcher.who) ?? 0) + 1);
    return isNew;
  }

  remove(socketId: string): Watcher | undefined {
    const watcher = this.bySocket.get(socketId);
    if (!watcher) return undefined;
    this.bySocket.delete(socketId);
    const others = (this.socketsOf.get(watcher.who) ?? 0) - 1;
    if (others > 0) this.socketsOf.set(watcher.who, others);
    else this.socketsOf.delete(watcher.who);
    return watcher;
  }
}
