import { Injectable } from '@nestjs/common';
import type { DaysAway } from '@turnstone/contracts';
import { lockPlayer } from '../../accounts';
import { Clock } from '../../platform/clock';
import { Database, type Queries } from '../../platform/database';
import { RateLimits } from '../../platform/limits';
import { SiteTime } from '../../platform/site-time';
import { lockTablesOf, PlayerChanges, reviseCorrespondenceOf } from '../../tables';
import {
  currentAbsence,
  daysLeft,
  leaving,
  returning,
  type StoredAbsence,
  type Today,
} from './allowance';

/** A yearly allowance of days in which a player's correspondence clocks stand still. */
@Injectable()
export class DaysAwayService {
  constructor(
    private readonly database: Database,
    private readonly changes: PlayerChanges,
    private readonly rates: RateLimits,
    private readonly clock: Clock,
    private readonly time: SiteTime,
  ) {}

  async of(playerId: string): Promise<DaysAway> {
    const absences = await absencesOf(this.database.prisma, playerId);
    const { now, year } = this.today();
    const current = currentAbsence(absences, now);
    return {
      until: current ? new Date(this.clock.now() + current.until - now).toISOString() : null,
      daysLeft: daysLeft(absences, year),
    };
  }

  leave(playerId: string, days: number): Promise<DaysAway> {
    return this.change(playerId, (absences, today) => leaving(absences, days, today));
  }

  comeBack(playerId: string): Promise<DaysAway> {
    return this.change(playerId, returning);
  }

  private async change(
    id: string,
    change: (absences: StoredAbsence[], today: Today) => StoredAbsence[],
  ): Promise<DaysAway> {
    await this.rates.spend('absences', id);
    const tableIds = await this.database.transaction(async (queries) => {
      await lockTablesOf(queries, id);
      await lockPlayer(queries, id);
      const absences = change(await absencesOf(queries, id), this.today()).map((absence) => ({
        ...absence,
      }));
      await queries.player.updateMany({ where: { id }, data: { absences } });
      return reviseCorrespondenceOf(queries, id);
    });
    await this.changes.refreshClocks(tableIds);
    return this.of(id);
  }

  private today(): Today {
    return { now: this.time.now(), year: new Date(this.clock.now()).getUTCFullYear() };
  }
}

async function absencesOf(queries: Queries, id: string): Promise<StoredAbsence[]> {
  const player = await queries.player.findUnique({ where: { id }, select: { absences: true } });
  return (player?.absences ?? []) as unknown as StoredAbsence[];
}
