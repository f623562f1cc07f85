import { Injectable } from '@nestjs/common';
import {
  playersAt,
  type Channel,
  type ChatMessage,
  type ChatPage,
  type ChatQuery,
  type NewMessage,
  type PlayerRef,
} from '@turnstone/contracts';
import { statusOf } from '@turnstone/table';
import { Subject } from 'rxjs';
import { asRef, refOf } from '../../accounts';
import { Clock } from '../../platform/clock';
import { batched, Database, latestFirst, stillWith, type Prisma } from '../../platform/database';
import { RateLimits } from '../../platform/limits';
import { TableStore } from '../../tables';
import { haveMessages } from './chat.repository';

const include = { author: asRef };

@Injectable()
export class ChatService {
  /** `keptFrom` are the ids of the players who must not get it. */
  readonly said = new Subject<{ message: ChatMessage; keptFrom: string[] }>();
  readonly changed = new Subject<Channel>();

  constructor(
    private readonly database: Database,
    private readonly tables: TableStore,
    private readonly rates: RateLimits,
    private readonly clock: Clock,
  ) {}

  private readonly hasMessages = batched((tableIds: readonly string[]) =>
    haveMessages(this.database.sql, tableIds),
  );

  async read({ tableId, after }: ChatQuery, readerId: string | undefined): Promise<ChatPage> {
    if (tableId && !(await this.hasMessages(tableId))) {
      // Only to refuse a table that does not exist.
      await this.tables.recall(tableId);
      return { messages: [], next: null };
    }
    const isPlaying = (await this.playingAt(tableId)).some((id) => id === readerId);
    const page = latestFirst('at', 'id', after);
    const { rows, next } = page.cut(
      await this.database.prisma.message.findMany({
        where: {
          tableId: tableId ?? null,
          ...(isPlaying && { aside: false }),
          ...(readerId && { author: { shunnedBy: { none: { playerId: readerId } } } }),
          AND: page.beyond,
        },
        include,
        ...page.order,
        // PostgreSQL does not see that the lobby's rows, with their null, are in the index's order.
        orderBy: [{ tableId: 'desc' }, ...page.order.orderBy],
      }),
    );
    return { messages: stillWith('author', rows).map(messageOf), next };
  }

  async say(
    author: PlayerRef,
    address: string,
    { tableId, text }: NewMessage,
  ): Promise<ChatMessage> {
    await this.rates.spend('messages', author.id);
    await this.rates.spend('messagesByAddress', address);
    const { message, shun } = this.database.prisma;
    const playing = await this.playingAt(tableId);
    const aside = playing.length > 0 && !playing.includes(author.id);
    const shuns = await shun.findMany({ where: { shunnedId: author.id } });

    const data = { tableId, text, aside, authorId: author.id, at: new Date(this.clock.now()) };
    const said = messageOf(await message.create({ data, include }));
    const keptFrom = [...shuns.map(({ playerId }) => playerId), ...(aside ? playing : [])];
    this.said.next({ message: said, keptFrom });
    return said;
  }

  async remove(id: string): Promise<void> {
    const { message } = this.database.prisma;
    const found = await message.findUnique({ where: { id } });
    if (!found) return;
    await message.deleteMany({ where: { id } });
    this.changed.next({ tableId: found.tableId ?? undefined });
  }

  /** The players of a running game, who may not read what spectators say. */
  private async playingAt(tableId: string | undefined): Promise<string[]> {
    const table = tableId === undefined ? undefined : await this.tables.read(tableId);
    return table && statusOf(table) === 'playing' ? playersAt(table) : [];
  }
}

function messageOf(row: Prisma.MessageGetPayload<{ include: typeof include }>): ChatMessage {
  const { id, tableId, author, text, aside, at } = row;
  return {
    id,
    ...(tableId && { tableId }),
    author: refOf(author),
    text,
    aside,
    at: at.toISOString(),
  };
}
