import { Injectable } from '@nestjs/common';
import { Sweeper } from '../../platform/clock';
import { Database } from '../../platform/database';
import { SiteTime } from '../../platform/site-time';
import { archiveSteps } from './steps.repository';

export const ARCHIVE_EVERY_MS = 2000;
/** On the embedded database, moves wait for as long as a statement takes. */
const AT_ONCE = { games: 2, blocks: 3 };

/** Moves finished games' steps into the archive, where they take a fraction of the room. */
@Injectable()
export class Archiver {
  constructor(
    private readonly database: Database,
    private readonly time: SiteTime,
    private readonly sweeper: Sweeper,
  ) {
    sweeper.every(ARCHIVE_EVERY_MS, () => this.sweep());
  }

  private async sweep(): Promise<void> {
    const archiveSome = () => archiveSteps(this.database.sql, this.time.now(), AT_ONCE);
    while (!this.sweeper.hasStopped && (await archiveSome()) > 0);
  }
}
