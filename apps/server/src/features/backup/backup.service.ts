import { Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import type { Writable } from 'node:stream';
import { Dumper } from './dumper';

/** The embedded database admits one process, so while the site runs, it takes the backups itself. */
@Injectable()
export class BackupService implements OnModuleDestroy {
  private readonly logger = new Logger('Backup');
  private readonly underWay = new Set<Writable>();

  constructor(private readonly dumper: Dumper) {}

  onModuleDestroy(): void {
    // A backup can be taken again. It must not keep the site from stopping.
    for (const destination of this.underWay) destination.destroy();
  }

  /** A failure cuts `destination` off, which its reader can't mistake for a whole backup. */
  async send(destination: Writable): Promise<void> {
    this.underWay.add(destination);
    try {
      await this.dumper.dump(destination);
    } catch (error) {
      this.logger.warn(`A backup failed: ${String(error)}`);
      destination.destroy();
    } finally {
      this.underWay.delete(destination);
    }
  }
}
