import { catalog } from '@turnstone/catalog';
import { call, Connection, type Site } from '@turnstone/client';
import { at } from '@turnstone/engine';
import { replayOf, type GameReplay } from '@turnstone/records';
import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { PAUSE_MS, timed } from './timed';

/**
 * A game of Underlings for four, on one device, whose leader keeps moving and taking it back. Its
 * history grows while its position stays, so two such tables differ only in their number of steps.
 */
export class BusyTable {
  steps = 0;

  private constructor(
    readonly id: string,
    private readonly site: Site,
    private readonly connection: Connection,
    private readonly seat: number,
  ) {}

  static async open(url: string): Promise<BusyTable> {
    const { token } = await call({ url }, 'POST /api/guests', { body: { name: 'Ada' } });
    const site = { url, token };
    const others = ['Ben', 'Cy', 'Dee'].map((local) => ({ local }));
    const { id } = await call(site, 'POST /api/tables', {
      body: { game: 'underlings', seats: ['me', ...others] },
    });
    const { toAct } = await call(site, 'GET /api/tables/:id', { params: { id } });
    const table = new BusyTable(id, site, new Connection(site), at(toAct, 0));
    // So that every step is also sent to somebody.
    await table.join();
    return table;
  }

  /** Adds two steps, and times the first. */
  async moveAndUndo(): Promise<number> {
    const { id: tableId, seat } = this;
    await setTimeout(PAUSE_MS);
    const { decision } = await call(this.site, 'GET /api/tables/:id', {
      params: { id: tableId, seat },
    });
    if (!decision) throw new Error('The leader is not to act');

    const action = at(decision.actions, 0);
    const move = { tableId, commandId: randomUUID(), decisionId: decision.id, action };
    const milliseconds = await timed(() => this.connection.ask('table:move', move));
    await setTimeout(PAUSE_MS);
    const { seq } = await this.connection.ask('table:command', { tableId, type: 'undo', seat });
    this.steps = seq;
    return milliseconds;
  }

  join(): Promise<number> {
    return timed(() => this.connection.ask('table:watch', { tableId: this.id, seat: this.seat }));
  }

  readLog(): Promise<number> {
    const params = { id: this.id, seat: this.seat };
    return timed(() => call(this.site, 'GET /api/tables/:id/log', { params }));
  }

  lookBack(): Promise<number> {
    const params = { id: this.id, seq: this.steps };
    return timed(() => call(this.site, 'GET /api/tables/:id/moments/:seq', { params }));
  }

  /** Ends the game, and returns its replay as a browser would load it. */
  async finish(): Promise<GameReplay> {
    await this.connection.ask('table:command', { tableId: this.id, type: 'offer-end' });
    return replayOf(
      await call(this.site, 'GET /api/tables/:id/export', { params: { id: this.id } }),
      catalog,
    );
  }

  close(): void {
    this.connection.close();
  }
}
