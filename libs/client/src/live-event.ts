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
export class LiveEvent extends LiveList<EventState, ClubEvent | null> {
  constructor(
    connection: Connection,
    private readonly eventId: string,
  ) {
    super(connection, { isGone: false });
    this.start(
      connection.on('event:changed', (change) => {
        if (change.eventId === eventId) this.receive(change.event);
      }),
      connection.on('player:gone', ({ playerId }) => {
        if (JSON.stringify(this.get()).includes(playerId)) void this.sync();
      }),
    );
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

  protected apply(event: ClubEvent | null): void {
    if (!event) this.update({ event: undefined, isGone: true });
    else if (event.revision > (this.get().event?.revision ?? -1)) this.update({ event });
  }
}
