import { Injectable } from '@nestjs/common';
import { DAY_MS, HOUR_MS } from '@turnstone/contracts';
import { Clock, Sweeper } from '../platform/clock';
import { Database } from '../platform/database';

/** Deletes what has run out, and the guests who can't come back and left nothing behind. */
@Injectable()
export class Housekeeper {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    sweeper: Sweeper,
  ) {
    sweeper.every(HOUR_MS, () => this.sweep());
  }

  private async sweep(): Promise<void> {
    const { invite, recoveryCode, emailLink, session, player } = this.database.prisma;
    const expired = { where: { expiresAt: { lte: new Date(this.clock.now()) } } };
    await invite.deleteMany(expired);
    await recoveryCode.deleteMany(expired);
    await emailLink.deleteMany(expired);

    // better-auth dates these two by the system's clock.
    await session.deleteMany({ where: { expiresAt: { lte: new Date() } } });
    const none = { none: {} };
    await player.deleteMany({
      where: {
        isAnonymous: true,
        createdAt: { lt: new Date(Date.now() - DAY_MS) },
        ...{ sessions: none, seats: none, hosted: none, messages: none, entries: none },
      },
    });
  }
}
