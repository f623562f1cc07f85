import { at } from '@turnstone/engine';
import { setTimeout as sleep } from 'node:timers/promises';
import { inParallel } from '../../load/in-parallel';
import { Match } from '../../load/match';
import { meter, untilQuiet, type Reading } from '../../load/meter';
import { keepPace, type Pace } from '../../load/pace';
import type { Wire } from '../../load/wire';
import { stopContender, type Running } from './contenders';

/** Longer than a server waits before it announces who has come or gone. */
const ARRIVALS_MS = 250;

/** The load to put on a server. */
export interface Scenario extends Pace {
  /** Tables that stand ready to replace finished ones. A turn ends early if they run out. */
  spares: number;
  /** At each table. */
  spectators: number;
}

export interface TurnReading extends Reading {
  bytesPerReceiver: number;
}

/** One contender's tables. They are opened and closed only between its measured turns. */
export class LoadDriver {
  private matches: Match[] = [];

  constructor(
    private readonly running: Running,
    private readonly wire: Wire,
  ) {}

  async takeTurn(scenario: Scenario): Promise<TurnReading> {
    await this.prepare(scenario);
    const playing = this.matches.slice(0, scenario.tables);
    const spares = this.matches.slice(scenario.tables);
    const receivers = at(playing, 0).clients.length;

    const bytes = this.wire.countBytesFrom(this.running.port);
    const play = () =>
      keepPace(scenario, async (table) => {
        const match = at(playing, table).isOver ? spares.shift() : at(playing, table);
        if (!match) return 'stop';
        playing[table] = match;
        await match.move();
        return 'moved';
      });
    const reading = await meter(
      this.running,
      scenario.spectators > 0 ? () => withoutIdling(play) : play,
      async () => {
        if (this.matches.some(({ isOver }) => isOver)) await sleep(this.running.lateWorkMs);
        await untilQuiet(this.running);
      },
    );
    const bytesPerReceiver = bytes() / reading.latencies.length / receivers;

    // Close the spectators' sockets, whose pings would disturb the next contender.
    await this.keepOnly((match) => scenario.spectators === 0 && !match.isOver);
    return { ...reading, bytesPerReceiver };
  }

  async keepOnly(isKept: (match: Match, index: number) => boolean): Promise<void> {
    const kept = this.matches.filter(isKept);
    if (kept.length === this.matches.length) return;
    for (const match of this.matches) if (!kept.includes(match)) match.close();
    this.matches = kept;
    await untilQuiet(this.running);
  }

  close(): Promise<void> {
    for (const match of this.matches.splice(0)) match.close();
    return stopContender(this.running);
  }

  private async prepare({ tables, spares, spectators }: Scenario): Promise<void> {
    await inParallel(tables + spares - this.matches.length, async () => {
      const match = await Match.open(this.running.openTable);
      this.matches.push(match);
      await match.admit(spectators);
    });
    await sleep(ARRIVALS_MS);
    await untilQuiet(this.running);
  }
}

/**
 * Keeps this process busy during `work`. On loopback, the server would otherwise pay for waking it,
 * which costs more than the write. Real spectators are on other machines, and cost no such thing.
 */
async function withoutIdling<Value>(work: () => Promise<Value>): Promise<Value> {
  let spin = setImmediate(function again() {
    spin = setImmediate(again);
  });
  return work().finally(() => clearImmediate(spin));
}
