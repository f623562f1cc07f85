import { call, Connection, LiveTable, ProblemError, type Site } from '@turnstone/client';
import type { RequestBody, Table } from '@turnstone/contracts';
import { mostAppealing, type Game, type Random } from '@turnstone/engine';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Ledger } from './ledger';

const RETRY_MS = 200;
const LONGEST_THOUGHT_MS = 40;

/** What all players of a run share. */
export interface Session {
  url: string;
  ledger: Ledger;
  /** Ends the run. */
  signal: AbortSignal;
}

/** A guest with a socket, who plays through the same client as the web app. */
export class Player {
  static async arrive(session: Session, random: Random): Promise<Player> {
    const body = { name: 'Crash tester' };
    const { token } = await persist(session, () => call(session, 'POST /api/guests', { body }));
    return new Player(session, { url: session.url, token }, random);
  }

  readonly connection: Connection;

  private constructor(
    private readonly session: Session,
    private readonly site: Site,
    private readonly random: Random,
  ) {
    this.connection = new Connection(site);
    session.signal.addEventListener('abort', () => this.connection.close());
  }

  async create(body: RequestBody<'POST /api/tables'>): Promise<string> {
    const { id } = await persist(this.session, () => call(this.site, 'POST /api/tables', { body }));
    this.session.ledger.tables.add(id);
    return id;
  }

  async join(id: string): Promise<void> {
    await persist(this.session, () =>
      call(this.site, 'POST /api/tables/:id/join', { params: { id } }),
    );
  }

  /** Plays a game to its end. Fails if the table is ever seen to go back, or to stop. */
  async play(game: Game, tableId: string): Promise<void> {
    const live = new LiveTable(this.connection, tableId);
    try {
      for (let seen = 0, confirmed = 0; ;) {
        const { table, problem } = await live.until(
          ({ table, problem }) =>
            problem?.code === 'no-such-table' || (table && table.seq !== seen),
        );
        if (!table) throw new Error(`Table ${tableId} is lost: ${String(problem?.message)}`);
        if (table.seq < seen) throw new Error(`Table ${tableId} lost steps that were announced`);
        if (table.course?.paused) throw new Error(`The rules threw at table ${tableId}`);
        if (table.status === 'finished') return;
        seen = table.seq;
        if (seen >= confirmed) confirmed = (await this.move(game, table)) ?? confirmed;
      }
    } finally {
      live.close();
    }
  }

  /** Returns the number of the step, if there was a decision to make. */
  private async move(game: Game, table: Table): Promise<number | undefined> {
    const { id: tableId, view, viewer, decisionId } = table;
    if (!decisionId || !view || viewer === 'spectator') return undefined;
    const { ledger } = this.session;
    const move = {
      tableId,
      commandId: randomUUID(),
      action: mostAppealing(game, game.imagine(view, this.random), viewer, this.random),
    };
    await sleep(this.random.below(LONGEST_THOUGHT_MS));
    const { seq } = await persist(this.session, () =>
      this.connection.insist('table:move', { ...move, decisionId }).catch((error: unknown) => {
        if (isAway(error)) ledger.refusals++;
        throw error;
      }),
    );
    ledger.moves.push({ ...move, seq });
    return seq;
  }
}

function isAway(error: unknown): boolean {
  return error instanceof ProblemError && error.problem.code === 'unavailable';
}

/** Retries a request while the site is down. Any other refusal fails the run. */
export async function persist<Reply>(
  { signal }: Session,
  request: () => Promise<Reply>,
): Promise<Reply> {
  for (;;) {
    try {
      return await request();
    } catch (error) {
      if (error instanceof ProblemError && !isAway(error)) {
        throw new Error(`A request was refused: ${JSON.stringify(error.problem)}`, {
          cause: error,
        });
      }
      await sleep(RETRY_MS, undefined, { signal });
    }
  }
}
