import { Injectable } from '@nestjs/common';
import type { Moment, NewBranch, PlayerRef } from '@turnstone/contracts';
import { MOMENT_LOG_STEPS } from '@turnstone/records';
import { OpeningService } from '../lobby/opening.service';
import { positionNeeds } from '../lobby/seating';
import { notFinished, notFound } from '../problems/refused';
import { gameOver } from '../tables/rulings/moves';
import { StepReader } from '../tables/storage/step-reader';
import { TableStore } from '../tables/storage/table-store';
import { toActAt, type Position, type Table } from '../tables/table';

@Injectable()
export class ReplaysService {
  constructor(
    private readonly tables: TableStore,
    private readonly steps: StepReader,
    private readonly opening: OpeningService,
  ) {}

  /** What a spectator saw then, whoever asks. */
  async publicMoment(tableId: string, seq: number): Promise<Moment> {
    const table = await this.tables.recall(tableId, seq);
    const position = await this.positionAt(table, seq);
    return {
      seq,
      view: table.game.view(position.state, 'spectator'),
      toAct: toActAt({ position }),
      log: await this.steps.log(tableId, 'spectator', seq, MOMENT_LOG_STEPS),
    };
  }

  /** Only after the game: while it runs, this would be a way to try moves out. */
  async playOn(tableId: string, host: PlayerRef, { seq, ...wanted }: NewBranch): Promise<string> {
    const table = await this.tables.read(tableId);
    if (!table.position?.result) throw notFinished();
    const { state, stateVersion } = await this.positionAt(table, seq);
    if (table.game.outcome(state)) throw gameOver();
    if (wanted.seats.length !== table.seats.length) throw positionNeeds(table.seats.length);
    const setting = { game: table.game.id, visibility: 'private', rated: false } as const;
    return this.opening.create(host, { ...wanted, ...setting }, { state, stateVersion });
  }

  private async positionAt({ id, game, seq: last }: Table, seq: number): Promise<Position> {
    if (seq < 1 || seq > last) throw notFound('no-such-step', `this game has ${last} steps`);
    return (await this.steps.positionAt(id, game, seq)).position;
  }
}
