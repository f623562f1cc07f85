import { catalog } from '@turnstone/catalog';
import { at, range, seededRandom, type Random } from '@turnstone/engine';
import { smallTable } from '@turnstone/testkit';
import { setMaxListeners } from 'node:events';
import { waitFor } from '../harness/timeouts';
import { ClubNight } from './club-night';
import { Ledger } from './ledger';
import { Player, type Session } from './player';

const setups = catalog.map((game) => ({ game, ...smallTable(game) }));

/** Keeps a number of tables playing, game after game, and an event beside them. */
export class Crowd {
  readonly ledger = new Ledger();
  private readonly players: Player[] = [];
  private readonly ending = new AbortController();
  private readonly session: Session;
  private readonly night: ClubNight;
  private busyTables = 0;
  private lastGames = false;

  constructor(url: string, random: Random) {
    this.session = { url, ledger: this.ledger, signal: this.ending.signal };
    this.night = new ClubNight(this.session, seededRandom(random.below(2 ** 32)));
    setMaxListeners(Infinity, this.ending.signal);
  }

  arrive(tables: number, random: Random): void {
    const plays = range(tables).map((index) => this.keepPlaying(index, random.below(2 ** 32)));
    for (const play of [...plays, this.night.run(() => this.lastGames)]) {
      this.busyTables++;
      play.then(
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

  /** Waits until the organiser asks for a round. Gives whether that has been answered since. */
  nextRound(): Promise<() => boolean> {
    return new Promise((resolve, reject) => {
      this.night.onRoundAsked = resolve;
      this.ending.signal.addEventListener('abort', () =>
        reject(this.ending.signal.reason as Error),
      );
    });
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
   * As few people as a game takes, and at half of the tables the server's own bot, where the game has room. Bots pause
   * after each restart, so with one at every table all play would stall.
   */
  private async keepPlaying(index: number, seed: number): Promise<void> {
    const people: Player[] = [];
    for (const seat of range(Math.max(...setups.map(({ players }) => players)))) {
      people.push(await Player.arrive(this.session, seededRandom(seed + seat)));
    }
    this.players.push(...people);
    for (let round = index; !this.lastGames; round++) {
      const { game, players, options } = at(setups, round % setups.length);
      const withBot = game.players.max > 2 && index % 2 === 1;
      const bots = withBot ? ['bot:easy' as const] : [];
      const seated = people.slice(0, Math.min(players, game.players.max - bots.length));
      const guests = seated.slice(1);
      const seats = ['me' as const, ...guests.map(() => 'open' as const), ...bots];
      const id = await at(seated, 0).create({ game: game.id, options, seats });
      for (const guest of guests) await guest.join(id);
      await Promise.all(seated.map((player) => player.play(game, id)));
    }
  }
}
