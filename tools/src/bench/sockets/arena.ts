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

/** A way to load a server. */
export interface Scene extends Pace {
  /** Tables that stand ready to replace finished ones. A turn ends early if they run out. */
  spares: number;
  /** At each table. */
  spectators: number;
}

export interface TurnReading extends Reading {
  bytesPerReceiver: number;
}

/** One contender's tables. They are opened and closed only between its measured turns. */
export class Arena {
  private matches: Match[] = [];

  constructor(
    private readonly running: Running,
    private readonly wire: Wire,
  ) {}

  async takeTurn(scene: Scene): Promise<TurnReading> {
    await this.prepare(scene);
    const playing = this.matches.slice(0, scene.tables);
    const spares = this.matches.slice(scene.tables);
    const receivers = at(playing, 0).clients.length;

    const bytes = this.wire.countBytesFrom(this.running.port);
    const play = () =>
      keepPace(scene, async (table) => {
        const match = at(playing, table).isOver ? spares.shift() : at(playing, table);
        if (!match) return 'stop';
        playing[table] = match;
        await match.move();
        return 'moved';
      });
    const reading = await meter(
      this.running,
      scene.spectators > 0 ? () => wideAwake(play) : play,
      async () => {
        if (this.matches.some(({ isOver }) => isOver)) await sleep(this.running.lateWorkMs);
        await untilQuiet(this.running);
      },
    );
    const bytesPerReceiver = bytes() / reading.latencies.length / receivers;

    // A crowd's pings alone would disturb the next contender.
    await this.keepOnly((match) => scene.spectators === 0 && !match.isOver);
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

  private async prepare({ tables, spares, spectators }: Scene): Promise<void> {
    await inParallel(tables + spares - this.matches.length, async () => {
      const match = await Match.open(this.running.venue);
      this.matches.push(match);
      await match.admit(spectators);
    });
    await sleep(ARRIVALS_MS);
    await untilQuiet(this.running);
  }
}

/**
 * Waking a sleeping reader costs the writer more than the write, and whether this process sleeps
 * between a crowd's packets is chance. Real spectators are on other machines, so it stays awake.
 */
async function wideAwake<Value>(work: () => Promise<Value>): Promise<Value> {
  let spin = setImmediate(function again() {
    spin = setImmediate(again);
  });
  return work().finally(() => clearImmediate(spin));
}
