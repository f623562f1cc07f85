import { Inject, Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import type { NightlyBackups } from '@turnstone/contracts';
import { randomBytes } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Clock, Sweeper } from '../../platform/clock';
import { Database, selectDataSize, type Prisma } from '../../platform/database';
import { SETTINGS, type Settings } from '../../platform/settings';
import { Dumper } from './dumper';
import { NightlyFolder } from './nightly-folder';
import { writeBackup } from './write-backup';

const ROW = { id: 1 };
export const LOOK_EVERY_MS = 60_000;
/** How long the other nodes leave a backup to the one that began it, and a failed one waits. */
export const RETRY_MS = 3_600_000;

/** Backs the site up once a night or, if it was off then, soon after it starts. */
@Injectable()
export class NightlyBackupsService implements OnModuleDestroy {
  private readonly logger = new Logger('Backup');
  private readonly stopping = new AbortController();
  private underWay?: Promise<void>;

  constructor(
    private readonly database: Database,
    private readonly dumper: Dumper,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: Settings,
    sweeper: Sweeper,
  ) {
    if (settings.BACKUPS_KEPT > 0) {
      sweeper.every(LOOK_EVERY_MS, () => (this.underWay = this.backUpIfDue()));
    }
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await Promise.allSettled([this.underWay]);
  }

  async status(): Promise<NightlyBackups> {
    const { madeAt, file, bytes, triedAt, failure } = (await this.read()) ?? {};
    const kept = this.settings.BACKUPS_KEPT;
    return {
      kept,
      last: madeAt && file && bytes ? { at: madeAt.toISOString(), file, bytes } : null,
      failure: kept && triedAt && failure ? { at: triedAt.toISOString(), reason: failure } : null,
    };
  }

  private async backUpIfDue(): Promise<void> {
    const now = new Date(this.clock.now());
    const { madeAt, triedAt = null, bytes } = (await this.read()) ?? {};
    // A time far ahead is from a clock that was wrong, and must not put backups off until then.
    const isSince = (start: number, time?: Date | null) =>
      time && Number(time) >= start && Number(time) < Number(now) + RETRY_MS;
    if (isSince(lastStrokeOf(this.settings.BACKUP_HOUR, now), madeAt)) return;
    if (isSince(Number(now) - RETRY_MS + 1, triedAt) || !(await this.claim(triedAt, now))) return;

    try {
      await this.backUp(now, bytes ? 2 * bytes : await selectDataSize(this.database.sql));
    } catch (error) {
      // One that a stop has broken off is left to the next node that looks.
      if (this.stopping.signal.aborted) return this.note({ triedAt: null });
      const failure = error instanceof Error ? error.message : String(error);
      this.logger.error(`The nightly backup failed: ${failure}`);
      await this.note({ failure });
    }
  }

  /** Of the nodes that have read the same last try, one succeeds. */
  private async claim(lastTry: Date | null, now: Date): Promise<boolean> {
    const { nightlyBackup } = this.database.prisma;
    await nightlyBackup.createMany({ data: ROW, skipDuplicates: true });
    const { count } = await nightlyBackup.updateMany({
      where: { ...ROW, triedAt: lastTry },
      data: { triedAt: now },
    });
    return count === 1;
  }

  private async backUp(now: Date, expectedBytes: number): Promise<void> {
    const { DATA_DIR, BACKUP_DIR = join(DATA_DIR, 'backups'), BACKUPS_KEPT } = this.settings;
    const mark = await this.database.secret('backups', () => randomBytes(4).toString('hex'));
    const folder = new NightlyFolder(BACKUP_DIR, mark);
    const file = folder.fileAt(now);

    await folder.prepareFor(expectedBytes);
    await writeBackup(file, (draft) => this.dumper.dump(draft), this.stopping.signal);
    await this.note({ madeAt: now, file, bytes: (await stat(file)).size, failure: null });
    await folder.prune(BACKUPS_KEPT, file);
  }

  private read() {
    return this.database.prisma.nightlyBackup.findUnique({ where: ROW });
  }

  private async note(data: Prisma.NightlyBackupUpdateInput): Promise<void> {
    await this.database.prisma.nightlyBackup.update({ where: ROW, data });
  }
}

/** When the clock last struck `hour`, in the machine's time zone. */
function lastStrokeOf(hour: number, now: Date): number {
  const strokeOn = (day: number) => new Date(now.getFullYear(), now.getMonth(), day, hour);
  const today = strokeOn(now.getDate());
  return Number(today <= now ? today : strokeOn(now.getDate() - 1));
}
