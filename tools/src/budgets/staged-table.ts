import type { Browser } from '@playwright/test';
import { call, type Site } from '@turnstone/client';
import type { TableWithDecision } from '@turnstone/contracts';
import { at, mostAppealing, range, seededRandom, type Game } from '@turnstone/engine';
import { newGuest, type Guest } from './devices';

const random = seededRandom(1);

/** A full table of people, whose moves are made over HTTP, as if from other devices. */
export class StagedTable {
  static async open(browser: Browser, url: string, game: Game, visibility: 'public' | 'private') {
    const host = await newGuest(browser, url, 'Ann');
    const others = [];
    for (const seat of range(game.players.max - 1)) {
      const body = { name: `Guest ${seat + 2}` };
      others.push({ url, token: (await call({ url }, 'POST /api/guests', { body })).token });
    }
    const seats = ['me' as const, ...others.map(() => 'open' as const)];
    const clock = { kind: 'live', bankSeconds: 1800, incrementSeconds: 10 } as const;
    const body = { game: game.id, seats, visibility, clock };
    const { id } = await call(host, 'POST /api/tables', { body });
    for (const other of others) await call(other, 'POST /api/tables/:id/join', { params: { id } });
    return new StagedTable(id, game, host, others);
  }

  private constructor(
    readonly id: string,
    private readonly game: Game,
    readonly host: Guest,
    readonly others: Site[],
  ) {}

  seenBy(reader: Site): Promise<TableWithDecision> {
    return call(reader, 'GET /api/tables/:id', { params: { id: this.id } });
  }

  /** Plays until the game ends, or until it is the host's turn at step `least` or later. */
  async playToHost(least = 0): Promise<TableWithDecision> {
    for (;;) {
      const table = await this.seenBy(this.host);
      if (table.result || (table.decision && table.seq >= least)) return table;
      await this.move(at(table.toAct, 0));
    }
  }

  private async move(seat: number): Promise<void> {
    const player = at([this.host, ...this.others], seat);
    const { view, decision } = await this.seenBy(player);
    if (!view || !decision) return;
    const action = mostAppealing(this.game, this.game.imagine(view, random), seat, random);
    const body = { commandId: decision.id, decisionId: decision.id, action };
    await call(player, 'POST /api/tables/:id/moves', { params: { id: this.id }, body });
  }
}
