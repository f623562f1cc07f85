import { Injectable, Logger, type OnModuleDestroy } from '@nestjs/common';
import type { Writable } from 'node:stream';
import { Dumper } from './dumper';

/** The embedded database admits one process, so while the site runs, it takes the backups itself. */
@Injectable()
export class BackupService implements OnModuleDestroy {
  private readonly logger = new Logger('Backup');
  private readonly underWay = new Map<Writable, Promise<void>>();

  constructor(private readonly dumper: Dumper) {}

  async onModuleDestroy(): Promise<void> {
    // A backup can be taken again. It must not keep the site from stopping, but it must be tidied up.
    for (const destination of this.underWay.keys()) destination.destroy();
    await Promise.all(this.underWay.values());
  }

  /** A failure cuts `destination` off, which its reader can't mistake for a whole backup. */
  send(destination: Writable): Promise<void> {
    const sending = this.dumper
      .dump(destination)
      .catch((error: unknown) => {
        this.logger.warn(`A backup failed: ${String(error)}`);
        destination.destroy();
      })
      .finally(() => this.underWay.delete(destination));
    this.underWay.set(destination, sending);
    return sending;
  }
}
