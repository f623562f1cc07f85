import { Injectable } from '@nestjs/common';
import { limits, type LogEntry, type Viewer } from '@turnstone/contracts';
import { upgradeState, type Announcement, type Game } from '@turnstone/engine';
import jsonPatch, { type Operation } from 'fast-json-patch';
import { Database } from '../../database/database';
import { Prisma } from '../../database/generated/client';
import { conflict } from '../../problems/refused';
import { logEntryFor } from '../scenes';
import type { Deed, Position, StartedTable } from '../table';
import type { Command } from './step-writer';

/** Reads stored steps. It never runs the rules, so a change to them can't break an old game. */
@Injectable()
export class StepReader {
  constructor(private readonly database: Database) {}

  /** The position after a step: the last whole one, with the patches since. */
  async positionAt(
    tableId: string,
    game: Game,
    seq: number,
  ): Promise<Pick<StartedTable, 'position' | 'migrated'>> {
    const { step } = this.database.prisma;
    const whole = await step.findFirstOrThrow({
      where: { tableId, seq: { lte: seq }, position: { not: Prisma.DbNull } },
      orderBy: { seq: 'desc' },
      select: { seq: true, position: true },
    });
    const since = await step.findMany({
      where: { tableId, seq: { gt: whole.seq, lte: seq } },
      orderBy: { seq: 'asc' },
      select: { patch: true },
    });
    const patch = since.flatMap((row) => row.patch as unknown as Operation[]);
    const position = jsonPatch.applyPatch(whole.position as unknown as Position, patch).newDocument;

    if (position.stateVersion === game.stateVersion) return { position };
    if (position.stateVersion > game.stateVersion) {
      throw conflict('newer-data', 'a newer Turnstone stored this game: upgrade to open it');
    }
    const state = upgradeState(game, position.state, position.stateVersion);
    return { position: { ...position, state, stateVersion: game.stateVersion }, migrated: true };
  }

  /** One page of the log, which ends at step `last`. */
  async log(tableId: string, viewer: Viewer, last: number): Promise<LogEntry[]> {
    const rows = await this.database.prisma.step.findMany({
      where: { tableId, seq: { gt: last - limits.logStepsPerPage, lte: last } },
      orderBy: { seq: 'asc' },
      select: { seq: true, deed: true, announcements: true },
    });
    return rows.map(({ seq, deed, announcements }) =>
      logEntryFor(
        seq,
        {
          deed: deed as unknown as Deed,
          announcements: announcements as unknown as Announcement[],
        },
        viewer,
      ),
    );
  }

  /** The step that a command became, if it was sent before. */
  async seqOf(tableId: string, { playerId, commandId }: Command): Promise<number | undefined> {
    if (commandId === undefined) return undefined;
    const step = await this.database.prisma.step.findUnique({
      where: { tableId_playerId_commandId: { tableId, playerId, commandId } },
      select: { seq: true },
    });
    return step?.seq;
  }
}
