import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Database } from '../database/database';
import { logFailure } from '../problems/explain';
import { Clock } from '../time/clock';
import { DAY_MS, HOUR_MS } from '../time/spans';

/** Deletes what has run out, and the guests who can't come back and left nothing behind. */
@Injectable()
export class Housekeeper implements OnApplicationBootstrap, OnModuleDestroy {
  private stopSweeping?: () => void;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  onApplicationBootstrap(): void {
    this.stopSweeping = this.clock.every(HOUR_MS, () => this.sweep().catch(logFailure));
  }

  onModuleDestroy(): void {
    this.stopSweeping?.();
  }

  private async sweep(): Promise<void> {
    const { invite, recoveryCode, session, player } = this.database.prisma;
    const expired = { where: { expiresAt: { lte: new Date(this.clock.now()) } } };
    await invite.deleteMany(expired);
    await recoveryCode.deleteMany(expired);

    // better-auth dates these two by the system's clock.
    await session.deleteMany({ where: { expiresAt: { lte: new Date() } } });
    const none = { none: {} };
    await player.deleteMany({
      where: {
        isAnonymous: true,
        createdAt: { lt: new Date(Date.now() - DAY_MS) },
        ...{ sessions: none, seats: none, hosted: none, messages: none },
      },
    });
  }
}
