import { Injectable } from '@nestjs/common';
import type { Overview } from '@turnstone/contracts';
import { readFile } from 'node:fs/promises';
import { Database, selectDataSize } from '../../platform/database';
import { NightlyBackupsService } from '../backup';

/** The site in figures. */
@Injectable()
export class OverviewService {
  constructor(
    private readonly database: Database,
    private readonly backups: NightlyBackupsService,
  ) {}

  async overview(): Promise<Overview> {
    const { player, table, event } = this.database.prisma;
    const people = { ownerId: null, bannedAt: null };
    const { version } = JSON.parse(await readFile('package.json', 'utf8')) as { version: string };
    const tables = await table.groupBy({ by: ['status'], _count: true });
    const events = await event.groupBy({ by: ['status'], _count: true });
    return {
      members: await player.count({ where: { ...people, isAnonymous: false } }),
      guests: await player.count({ where: { ...people, isAnonymous: true } }),
      tables: byStatus(tables),
      events: byStatus(events),
      version,
      dataBytes: await selectDataSize(this.database.sql),
      backups: await this.backups.status(),
    };
  }
}

function byStatus(groups: { status: string; _count: number }[]): Overview['tables'] {
  const count = (wanted: string) => groups.find(({ status }) => status === wanted)?._count ?? 0;
  return { open: count('open'), playing: count('playing'), finished: count('finished') };
}
