import { Injectable } from '@nestjs/common';
import {
  deltaBetween,
  RECORD_FORMAT,
  RECORD_VERSION,
  type GameRecord,
  type RecordedStep,
  type Seat,
} from '@turnstone/contracts';
import { commitmentTo, Reel } from '@turnstone/records';
import { Database } from '../database/database';
import { notFinished } from '../problems/refused';
import { Games } from '../site/games';
import { readRows, summaryOfRow } from '../tables/storage/rows';
import { positionAfter, StepReader, type StoredStep } from '../tables/storage/step-reader';
import { noSuchTable } from '../tables/storage/table-store';
import type { Position } from '../tables/table';

/** Lays finished games open: every hand, every draw and the secret. */
@Injectable()
export class RecordsService {
  constructor(
    private readonly database: Database,
    private readonly games: Games,
    private readonly steps: StepReader,
  ) {}

  async reel(id: string): Promise<Reel> {
    const [row] = await readRows(this.database.ask, [id]);
    if (!row) throw noSuchTable();
    const { game, seats, clock, result, playedOn } = summaryOfRow(row);
    if (!result) throw notFinished();

    const steps = await this.steps.all(id, row.seq);
    return new Reel(this.games.get(game), {
      format: RECORD_FORMAT,
      version: RECORD_VERSION,
      game,
      seats: seats.map(recordedSeat),
      clock,
      result,
      commitment: commitmentTo(row.secret),
      secret: row.secret,
      branched: playedOn ?? false,
      steps: recordedSteps(steps),
    });
  }
}

function recordedSeat(seat: Seat): GameRecord['seats'][number] {
  if (seat.kind === 'bot' || seat.kind === 'anonymous') return seat;
  if (seat.kind === 'open') return { kind: 'anonymous' };
  const { name, botAccount, seed } = seat;
  return { kind: 'player', name, botAccount, seed };
}

/** A record keeps the rules' state, and leaves clocks and offers behind. */
function recordedSteps(rows: StoredStep[]): RecordedStep[] {
  let position: Position | undefined;
  return rows.map((row) => {
    const { deed, announcements, draws } = row;
    const before = position;
    position = positionAfter(before, row);
    const { stateVersion, rulesVersion, state } = position;
    return {
      ...{ deed, at: new Date(row.at).toISOString(), announcements, draws },
      ...(before?.rulesVersion !== rulesVersion && { rulesVersion: rulesVersion ?? 1 }),
      ...(before?.stateVersion === stateVersion
        ? { delta: deltaBetween(before.state, state) }
        : { whole: { stateVersion, state } }),
    };
  });
}
