import {
  ConnectedSocket,
  MessageBody,
  SubscribeMessage,
  WebSocketServer,
  type OnGatewayInit,
} from '@nestjs/websockets';
import { AtEvent, limits, playersAt, tooMany, type Answer } from '@turnstone/contracts';
import timers from 'node:timers/promises';
import { FeatureGateway, playerRoom, type SiteSocket } from '../../accounts';
import { ignoring, logFailure, parsed } from '../../platform/errors';
import { ReadQueue } from '../../platform/limits';
import { anyoneIn, occupiedAmong, type SiteServer } from '../../platform/sockets';
import { TableHooks } from '../../tables';
import { EventReader } from './event-reader';
import { EventStore } from './event-store';

/** An event is sent whole, so the larger it is, the longer changes gather before the next push. */
const LEAST_PAUSE_MS = 500;
const BYTES_A_MS = 100;

const ROOMS = 'event:';
const roomOf = (eventId: string) => ROOMS + eventId;

/** Keeps events' pages live, and calls players to their tables. */
@FeatureGateway()
export class EventsGateway implements OnGatewayInit {
  @WebSocketServer() private readonly server!: SiteServer;
  /** For each event that has just been pushed: whether it has changed again. */
  private readonly isStale = new Map<string, boolean>();

  constructor(
    private readonly store: EventStore,
    private readonly reader: EventReader,
    private readonly tables: TableHooks,
    private readonly reads: ReadQueue,
  ) {}

  afterInit(): void {
    this.store.changed.subscribe((id) => void this.announce(id));

    this.tables.seating.subscribe(({ table }) => {
      if (!table?.event) return;
      anyoneIn(this.server, playersAt(table).map(playerRoom))?.emit('event:seated', {
        eventId: table.event.id,
        tableId: table.id,
        live: table.clock.kind !== 'correspondence',
      });
    });
  }

  @SubscribeMessage('event:watch')
  async watch(
    @ConnectedSocket() socket: SiteSocket,
    @MessageBody(parsed(AtEvent)) { eventId }: AtEvent,
  ): Answer<'event:watch'> {
    const room = roomOf(eventId);
    const others = [...socket.rooms].filter((other) => other.startsWith(ROOMS) && other !== room);
    if (others.length >= limits.event.joined) {
      throw tooMany('limit-reached', `a connection can follow at most ${others.length} events`, 10);
    }
    await socket.join(room);
    try {
      const lane = `${socket.data.lane} event`;
      return { ok: await this.reads.inTurn(lane, () => this.reader.view(eventId)) };
    } catch (error) {
      await socket.leave(room);
      throw error;
    }
  }

  @SubscribeMessage('event:unwatch')
  async unwatch(
    @ConnectedSocket() socket: SiteSocket,
    @MessageBody(parsed(AtEvent)) { eventId }: AtEvent,
  ): Answer<'event:unwatch'> {
    await socket.leave(roomOf(eventId));
    return { ok: null };
  }

  /** Those of these players who have a page open, on any node. */
  async connectedAmong(playerIds: string[]): Promise<string[]> {
    const occupied = await occupiedAmong(this.server, playerIds.map(playerRoom));
    return playerIds.filter((id) => occupied.has(playerRoom(id)));
  }

  private async announce(eventId: string): Promise<void> {
    if (this.isStale.has(eventId)) return void this.isStale.set(eventId, true);
    do {
      this.isStale.set(eventId, false);
      const bytes = (await this.push(eventId).catch(logFailure)) ?? 0;
      await timers.setTimeout(Math.max(LEAST_PAUSE_MS, bytes / BYTES_A_MS), null, { ref: false });
    } while (this.isStale.get(eventId));
    this.isStale.delete(eventId);
  }

  /** Gives the size of what it sent. */
  private async push(eventId: string): Promise<number> {
    const watchers = anyoneIn(this.server, [roomOf(eventId)]);
    if (!watchers) return 0;
    const event = (await this.reader.view(eventId).catch(ignoring('no-such-event'))) ?? null;
    watchers.emit('event:changed', { eventId, event });
    return JSON.stringify(event).length;
  }
}
