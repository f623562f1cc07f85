import type { ClubEvent } from '@turnstone/contracts';
import { ProblemError } from './api';
import type { Connection } from './connection';
import { LiveList } from './live-list';

export interface EventState {
  /** Absent while it loads. */
  event?: ClubEvent | undefined;
  /** No event has this code, or it was called off. */
  isGone: boolean;
}

const GONE = ['no-such-event', 'invalid-request'];

/** An event, kept up to date. Give `receive` the reply to a request that changed it. */
export class LiveEvent extends LiveList<EventState, ClubEvent> {
  private isRefreshing = false;
  private isStale = false;

  constructor(
    connection: Connection,
    private readonly eventId: string,
  ) {
    super(connection, { isGone: false });
    this.start(
      connection.on('event:changed', (changed) => {
        if (changed.eventId !== eventId) return;
        if (changed.event) this.receive(changed.event);
        else void this.refresh();
      }),
      connection.on('player:gone', ({ playerId }) => {
        if (JSON.stringify(this.get()).includes(playerId)) void this.refresh();
      }),
      () => (this.isStale = false),
    );
  }

  /** Asks once at a time: on a slow line, each request would otherwise void the reply to the last. */
  private async refresh(): Promise<void> {
    this.isStale = true;
    if (this.isRefreshing) return;
    this.isRefreshing = true;
    while (this.isStale) {
      this.isStale = false;
      await this.sync();
    }
    this.isRefreshing = false;
  }

  protected async watch(): Promise<EventState> {
    try {
      const event = await this.connection.ask('event:watch', { eventId: this.eventId });
      return { event, isGone: false };
    } catch (error) {
      if (!(error instanceof ProblemError && GONE.includes(error.problem.code))) throw error;
      return { event: undefined, isGone: true };
    }
  }

  protected unwatch() {
    return this.connection.ask('event:unwatch', { eventId: this.eventId });
  }

  protected apply(event: ClubEvent): void {
    if (event.revision > (this.get().event?.revision ?? -1)) this.update({ event });
  }
}
