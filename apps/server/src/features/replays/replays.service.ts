import { Injectable } from '@nestjs/common';
import {
  notFinished,
  notFound,
  type Moment,
  type NewBranch,
  type PlayerRef,
  type Viewer,
} from '@turnstone/contracts';
import { MOMENT_LOG_STEPS } from '@turnstone/records';
import {
  gameOver,
  positionNeeds,
  stateOf,
  toActAt,
  UNDEALT,
  viewerFor,
  type Position,
  type StoredTable,
} from '@turnstone/table';
import { neverDealt, OpeningService, StepReader, TableStore } from '../../tables';

@Injectable()
export class ReplaysService {
  constructor(
    private readonly tables: TableStore,
    private readonly steps: StepReader,
    private readonly opening: OpeningService,
  ) {}

  /** What a spectator saw then, or the player themselves if they name their seat. */
  async moment(
    tableId: string,
    seq: number,
    playerId?: string,
    seat: Viewer = 'spectator',
  ): Promise<Moment> {
    const table = await this.tables.recall(tableId, seq);
    const viewer = viewerFor(table, playerId, seat);
    const position = await this.positionAt(table, seq);
    return {
      seq,
      view: table.game.view(stateOf({ game: table.game, position }), viewer),
      toAct: toActAt({ position }),
      log: await this.steps.log(tableId, viewer, seq, MOMENT_LOG_STEPS),
    };
  }

  /** Only after the game: while it runs, this would be a way to try moves out. */
  async playOn(tableId: string, host: PlayerRef, { seq, ...wanted }: NewBranch): Promise<string> {
    const table = await this.tables.read(tableId);
    if (!table.position?.result) throw notFinished();
    const { game, options } = table;
    const state = stateOf({ game, position: await this.positionAt(table, seq) });
    if (game.outcome(state)) throw gameOver();
    if (wanted.seats.length !== table.seats.length) throw positionNeeds(table.seats.length);
    const branch = { state, stateVersion: game.stateVersion, from: { tableId, seq } };
    const config = { game: game.id, options, visibility: 'private', rated: false } as const;
    return this.opening.create(host, { ...wanted, ...config }, branch);
  }

  private async positionAt({ id, game, seq: last }: StoredTable, seq: number): Promise<Position> {
    if (seq < 1 || seq > last) throw notFound('no-such-step', `this game has ${last} steps`);
    const { position } = await this.steps.positionAt(id, game, seq);
    if (position.stateVersion === UNDEALT) throw neverDealt();
    return position;
  }
}
