import { Injectable } from '@nestjs/common';
import { seatsOf } from '@turnstone/contracts';
import { AccountEvents } from '../../accounts';
import { Database, lockRows, type Queries } from '../../platform/database';
import { ignoring } from '../../platform/errors';
import {
  anonymizeSeatsOf,
  anonymizingPastOf,
  lockTablesOf,
  PlayerChanges,
  PlayService,
  SeatingService,
  TableStore,
  unfinishedTablesOf,
} from '../../tables';

/** On the embedded database, moves wait for as long as a statement takes. */
const ROWS_AT_ONCE = 50;

/** Deletes players. Their games stay, for the others who played them. */
@Injectable()
export class DepartureService {
  constructor(
    private readonly database: Database,
    private readonly tables: TableStore,
    private readonly play: PlayService,
    private readonly seating: SeatingService,
    private readonly accounts: AccountEvents,
    private readonly changes: PlayerChanges,
  ) {}

  /** If it is cut short the player still exists, with less of a past, and can ask again. */
  async erase(playerId: string): Promise<void> {
    const { prisma } = this.database;
    await this.seating.vacateAll(playerId);
    await forgetPast(prisma, playerId);

    const left = new Set<string>();
    let sessionIds;
    // They may have sat down somewhere, or made a bot, on another device in the meantime.
    while (
      !(sessionIds = await this.database.transaction((queries) => forget(queries, playerId, left)))
    ) {
      for (const bot of await prisma.player.findMany({ where: { ownerId: playerId } }))
        await this.erase(bot.id);
      for (const { id, status } of await unfinishedTablesOf(prisma, playerId)) {
        if (status === 'open')
          await this.seating
            .vacate(id, playerId)
            .catch(ignoring('table-started', 'no-such-table', 'not-seated'));
        else left.add(await this.resign(id, playerId));
      }
    }

    for (const id of sessionIds) this.accounts.sessionEnded.next({ id, reason: 'deleted' });
    this.accounts.deleted.next(playerId);
    await this.changes.refreshNames(left);
  }

  private async resign(id: string, playerId: string): Promise<string> {
    for (const seat of seatsOf(await this.tables.read(id), playerId)) {
      await this.play
        .command(id, playerId, 'resign', { seat })
        .catch(ignoring('game-over', 'resigned', 'not-seated'));
    }
    return id;
  }
}

/** Clears in slices what grows with an account's age, and would else go with the player in one statement. */
async function forgetPast(queries: Queries, playerId: string): Promise<void> {
  const limit = ROWS_AT_ONCE;
  const slices = [
    ...anonymizingPastOf(queries, playerId, limit),
    () => queries.ratingChange.deleteMany({ where: { playerId }, limit }),
    () => queries.message.deleteMany({ where: { authorId: playerId }, limit }),
    () => queries.note.deleteMany({ where: { playerId }, limit }),
    () => queries.notification.deleteMany({ where: { playerId }, limit }),
    () => queries.notification.deleteMany({ where: { byId: playerId }, limit }),
  ];
  for (const slice of slices) while ((await slice()).count === limit);
}

/** Gives the ids of the sessions that end. Nothing, and no change, while they have tables or bots. */
async function forget(
  queries: Queries,
  id: string,
  left: Set<string>,
): Promise<string[] | undefined> {
  await lockTablesOf(queries, id);
  await lockRows(queries, 'Player', [id], 'UPDATE');
  if ((await unfinishedTablesOf(queries, id)).some((table) => !left.has(table.id)))
    return undefined;
  const player = await queries.player.findUnique({
    where: { id },
    select: { sessions: true, tokens: true, bots: { select: { id: true } } },
  });
  if (player?.bots.length) return undefined;
  await anonymizeSeatsOf(queries, id);
  await queries.player.deleteMany({ where: { id } });
  return player ? [...player.sessions, ...player.tokens].map((session) => session.id) : [];
}
