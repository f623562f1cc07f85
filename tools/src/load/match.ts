import { inParallel } from './in-parallel';
import type { Client, Seating, OpenTable } from './client';

/** One game, played a move at a time in the same way on any server. */
export class Match<Kind extends Client = Client> {
  static async open<Kind extends Client>(openTable: OpenTable<Kind>): Promise<Match<Kind>> {
    return new Match(await openTable());
  }

  readonly clients: Kind[] = [];
  private awaited?: { step: number; behind: Set<Client>; arrived: () => void };

  private constructor(private readonly seating: Seating<Kind>) {
    for (const player of seating.players) this.follow(player);
  }

  get isOver(): boolean {
    return !this.mover();
  }

  async admit(spectators: number): Promise<void> {
    await inParallel(spectators, async () => this.follow(await this.seating.watch()));
  }

  /** Plays a move, and waits until it is confirmed and everybody at the table has seen it. */
  async move(): Promise<void> {
    const mover = this.mover();
    if (!mover) throw new Error('Nobody is to act');
    const seen = new Promise<void>((arrived) => {
      this.awaited = { step: mover.step() + 1, behind: new Set(this.clients), arrived };
    });
    await mover.move();
    await seen;
  }

  /** The same game, with each player's client replaced by what `reopen` returns. */
  async reopened<Next extends Client>(reopen: (player: Kind) => Promise<Next>) {
    for (const client of this.clients.splice(0)) client.close();
    const players = await Promise.all(this.seating.players.map(reopen));
    return new Match<Kind | Next>({ ...this.seating, players });
  }

  close(): void {
    if (this.clients.length > 0) this.seating.onClose?.();
    for (const client of this.clients.splice(0)) client.close();
  }

  private mover(): Kind | undefined {
    return this.seating.players.find((player) => player.isToAct());
  }

  private follow(client: Kind): void {
    this.clients.push(client);
    client.onChange(() => {
      if (!this.awaited || client.step() < this.awaited.step) return;
      this.awaited.behind.delete(client);
      if (this.awaited.behind.size === 0) this.awaited.arrived();
    });
  }
}
