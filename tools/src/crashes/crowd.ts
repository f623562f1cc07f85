import { catalog } from '@turnstone/catalog';
import { at, range, seededRandom, type Random } from '@turnstone/engine';
import { setMaxListeners } from 'node:events';
import { waitFor } from '../harness/timeouts';
import { Ledger } from './ledger';
import { Player, type Session } from './player';

/** Keeps a number of tables playing, game after game. */
export class Crowd {
  readonly ledger = new Ledger();
  private readonly players: Player[] = [];
  private readonly ending = new AbortController();
  private readonly session: Session;
  private busyTables = 0;
  private lastGames = false;

  constructor(url: string) {
    this.session = { url, ledger: this.ledger, signal: this.ending.signal };
    setMaxListeners(Infinity, this.ending.signal);
  }

  arrive(tables: number, random: Random): void {
    for (const index of range(tables)) {
      this.busyTables++;
      this.keepPlaying(index, random.below(2 ** 32)).then(
        () => this.busyTables--,
        (error: unknown) => this.ending.abort(error),
      );
    }
  }

  /** Reconnects at once, without the sockets' own random delay. */
  hurryBack(): void {
    for (const { connection } of this.players) {
      if (connection.get().status !== 'online') connection.reconnect();
    }
  }

  /** Waits until more moves have been confirmed. */
  async moves(count: number): Promise<void> {
    const goal = this.ledger.moves.length + count;
    await this.until('moves to be confirmed', () => this.ledger.moves.length >= goal);
  }

  /** Waits until more moves have been refused with a reason. */
  async refusals(count: number): Promise<void> {
    const goal = this.ledger.refusals + count;
    await this.until('moves to be refused', () => this.ledger.refusals >= goal);
  }

  /** Plays the running games to their ends. */
  async finish(): Promise<void> {
    this.lastGames = true;
    while (this.busyTables > 0) {
      const { length } = this.ledger.moves;
      await this.until(
        'the games to finish',
        () => this.busyTables === 0 || this.ledger.moves.length > length,
      );
    }
  }

  leave(): void {
    this.ending.abort();
  }

  private until(what: string, test: () => boolean): Promise<void> {
    return waitFor(what, () => {
      this.ending.signal.throwIfAborted();
      return test();
    });
  }

  /**
   * Two people, and at half of the tables the server's own bot, where the game has room. Bots pause
   * after each restart, so with one at every table all play would stall.
   */
  private async keepPlaying(index: number, seed: number): Promise<void> {
    const host = await Player.arrive(this.session, seededRandom(seed));
    const guest = await Player.arrive(this.session, seededRandom(seed + 1));
    this.players.push(host, guest);
    for (let round = index; !this.lastGames; round++) {
      const game = at(catalog, round % catalog.length);
      const withBot = game.players.max > 2 && Math.floor(index / catalog.length) % 2 === 1;
      const id = await host.create({
        game: game.id,
        seats: withBot ? ['me', 'open', 'bot:easy'] : ['me', 'open'],
      });
      await guest.join(id);
      await Promise.all([host.play(game, id), guest.play(game, id)]);
    }
  }
}
