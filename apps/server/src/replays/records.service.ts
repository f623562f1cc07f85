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
import type { Step as StepRow } from '../database/generated/client';
import { notFinished } from '../problems/refused';
import { Games } from '../site/games';
import { summaryOfRow, withSeats } from '../tables/storage/rows';
import { positionAfter, type StoredChange } from '../tables/storage/step-reader';
import { noSuchTable } from '../tables/storage/table-store';
import type { Position } from '../tables/table';

/** Lays finished games open: every hand, every draw and the secret. */
@Injectable()
export class RecordsService {
  constructor(
    private readonly database: Database,
    private readonly games: Games,
  ) {}

  async reel(id: string): Promise<Reel> {
    const { table, step } = this.database.prisma;
    const row = await table.findUnique({ where: { id }, include: withSeats });
    if (!row) throw noSuchTable();
    const { game, seats, clock, result } = summaryOfRow(row);
    if (!result) throw notFinished();

    const steps = await step.findMany({ where: { tableId: id }, orderBy: { seq: 'asc' } });
    return new Reel(this.games.get(game), {
      format: RECORD_FORMAT,
      version: RECORD_VERSION,
      game,
      seats: seats.map(recordedSeat),
      clock,
      result,
      commitment: commitmentTo(row.secret),
      secret: row.secret,
      branched: row.branch !== null,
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
function recordedSteps(rows: StepRow[]): RecordedStep[] {
  let position: Position | undefined;
  return rows.map((row) => {
    const { deed, announcements, draws } = row as unknown as RecordedStep;
    const before = position;
    position = positionAfter(before, row as unknown as StoredChange);
    const { stateVersion, state } = position;
    return {
      ...{ deed, at: row.at.toISOString(), announcements, draws },
      ...(before?.stateVersion === stateVersion
        ? { delta: deltaBetween(before.state, state) }
        : { whole: { stateVersion, state } }),
    };
  });
}
