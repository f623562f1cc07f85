import { call, HEARTBEAT_MS, type Site } from '@turnstone/client';
import type { Clock, Table } from '@turnstone/contracts';
import { at, mostAppealing, pick, range, seededRandom } from '@turnstone/engine';
import type { Game, Typed } from '@turnstone/engine';
import type { Client, OpenTable } from './client';

/** The server archives a finished game in the background, within this time. */
export const ARCHIVED_WITHIN_MS = 2000;

const random = seededRandom(1);

export interface TablePlan {
  game: Game;
  players: number;
  clock?: Clock;
  /** Picks moves by the game's rule of thumb instead of at random. */
  purposeful?: boolean;
}

/** Who opens which table, and how they behave there. */
export interface Visit {
  site: Site;
  tableId: string;
  /** Staggers the heartbeats of clients that connect together, as real ones are. */
  firstHeartbeatMs: number;
  choose(table: Table): Typed;
}

export async function signUp(url: string): Promise<Site> {
  const { token } = await call({ url }, 'POST /api/guests', { body: { name: 'Load tester' } });
  return { url, token };
}

interface SeatedTable {
  id: string;
  guests: Site[];
}

/** Public tables of guests. A guest sits at one table at a time, and so stays within every limit. */
export class TurnstoneTables<Kind extends Client> {
  private readonly prepared: SeatedTable[] = [];

  /** More guests are signed up when none is `free`. */
  constructor(
    private readonly url: string,
    private readonly plan: TablePlan,
    private readonly arrive: (visit: Visit) => Promise<Kind>,
    private readonly free: Site[] = [],
  ) {}

  readonly openTable: OpenTable<Kind> = async () => {
    const { id, guests } = this.prepared.pop() ?? (await this.seat());
    const visit = (site: Site) =>
      this.arrive({
        site,
        tableId: id,
        firstHeartbeatMs: random.below(HEARTBEAT_MS),
        choose: (table) => choose(this.plan, table),
      });
    return {
      players: await Promise.all(guests.map(visit)),
      watch: () => visit({ url: this.url }),
      onClose: () => this.free.push(...guests),
    };
  };

  /** Starts a game ahead of time, with nobody connected to it yet. */
  async prepare(): Promise<void> {
    this.prepared.push(await this.seat());
  }

  private async seat(): Promise<SeatedTable> {
    const { game, players, clock } = this.plan;
    const seats = range(players).map((seat) => (seat === 0 ? 'me' : 'open'));
    const guests = await Promise.all(seats.map(async () => this.free.pop() ?? signUp(this.url)));
    const { id } = await call(at(guests, 0), 'POST /api/tables', {
      body: { game: game.id, seats, clock },
    });
    for (const guest of guests.slice(1)) {
      await call(guest, 'POST /api/tables/:id/join', { params: { id } });
    }
    return { id, guests };
  }
}

function choose({ game, purposeful }: TablePlan, { view, viewer }: Table): Typed {
  if (!view || viewer === 'spectator') throw new Error('Only a player can move');
  const state = game.imagine(view, random);
  if (purposeful) return mostAppealing(game, state, viewer, random);
  // At random, most games of backgammon would be given up within a few moves.
  const actions = game.actions(state, viewer).filter(({ type }) => type !== 'concede');
  return pick(actions, random);
}
