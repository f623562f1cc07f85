import { Inject, Injectable } from '@nestjs/common';
import AsyncLock from 'async-lock';
import { setImmediate } from 'node:timers/promises';
import { SETTINGS, type Settings } from '../settings';

/**
 * Serves the reads of one lane in order, each in a turn of the event loop of its own. So however many
 * a visitor sends at once, anybody else waits for only one of them.
 */
@Injectable()
export class ReadQueue {
  private readonly lanes = new AsyncLock({ maxPending: Infinity });
  private visitors = 0;

  constructor(@Inject(SETTINGS) private readonly settings: Settings) {}

  /** Each player has a lane. Visitors share their address's, or its several if its limits are scaled. */
  laneFor(playerId: string | undefined, address: string): string {
    return playerId ?? `${address} ${this.visitors++ % this.settings.ADDRESS_LIMIT_SCALE}`;
  }

  inTurn<Value>(lane: string, read: () => Value | Promise<Value>): Promise<Value> {
    const mustWait = this.lanes.isBusy(lane);
    return this.lanes.acquire(lane, async () => {
      if (mustWait) await setImmediate();
      return read();
    });
  }
}
