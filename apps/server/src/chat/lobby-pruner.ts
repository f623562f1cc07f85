import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Database } from '../database/database';
import { Clock } from '../time/clock';
import { DAY_MS } from '../time/spans';

/** The lobby's messages go once they are past either of these. A table's stay with its game. */
export const LOBBY_KEEPS = { messages: 5000, days: 30 };
export const PRUNE_EVERY_MS = 10 * 60_000;
/** Keeps the embedded database from holding the event loop for long. */
const MESSAGES_AT_ONCE = 200;

@Injectable()
export class LobbyPruner implements OnApplicationBootstrap, OnModuleDestroy {
  private stopSweeping?: () => void;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  onApplicationBootstrap(): void {
    this.stopSweeping = this.clock.every(PRUNE_EVERY_MS, () => this.prune());
  }

  onModuleDestroy(): void {
    this.stopSweeping?.();
  }

  private async prune(): Promise<void> {
    const { message } = this.database.prisma;
    const oldestKept = await message.findFirst({
      where: { tableId: null },
      orderBy: [{ tableId: 'desc' }, { at: 'desc' }],
      skip: LOBBY_KEEPS.messages - 1,
    });
    const before = new Date(
      Math.max(this.clock.now() - LOBBY_KEEPS.days * DAY_MS, oldestKept?.at.getTime() ?? 0),
    );
    for (let deleted = MESSAGES_AT_ONCE; deleted === MESSAGES_AT_ONCE;) {
      ({ count: deleted } = await message.deleteMany({
        where: { tableId: null, at: { lt: before } },
        limit: MESSAGES_AT_ONCE,
      }));
    }
  }
}
