import { Injectable } from '@nestjs/common';
import { DAY_MS, MINUTE_MS } from '@turnstone/contracts';
import { Clock, Sweeper } from '../../platform/clock';
import { Database } from '../../platform/database';

/** The lobby's messages go once they are past either of these. A table's stay with its game. */
export const LOBBY_KEEPS = { messages: 5000, days: 30 };
export const PRUNE_EVERY_MS = 10 * MINUTE_MS;
/** On the embedded database, moves wait for as long as a statement takes. */
const MESSAGES_AT_ONCE = 200;

@Injectable()
export class LobbyPruner {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    sweeper: Sweeper,
  ) {
    sweeper.every(PRUNE_EVERY_MS, () => this.prune());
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
