import { range } from '@turnstone/engine';
import { setTimeout as sleep } from 'node:timers/promises';
import { withTimeout } from '../harness/timeouts';

export interface Pace {
  tables: number;
  /** From one move at a table to its next. With 0, each follows as soon as the last is seen. */
  everyMs: number;
  seconds: number;
}

/** What came of a table's turn: it made a move, it made none this time, or play can't go on. */
export type TurnOutcome = 'moved' | 'skipped' | 'stop';

/**
 * Gives every table its turns, evenly spaced, and lists how many milliseconds each move took. A
 * move that is held up by the one before it counts from when it was due, which avoids coordinated
 * omission.
 */
export async function keepPace(
  { tables, everyMs, seconds }: Pace,
  takeTurn: (table: number) => Promise<TurnOutcome>,
): Promise<number[]> {
  const latencies: number[] = [];
  const start = performance.now();
  let end = start + seconds * 1000;

  const playAt = async (table: number) => {
    for (let due = start + (everyMs * table) / tables; due < end; due += everyMs) {
      const early = due - performance.now();
      if (early > 0) await sleep(early);
      const now = performance.now();
      if (now >= end) return;
      const turn = await takeTurn(table);
      if (turn === 'stop') end = now;
      const since = everyMs > 0 && early < 0 ? due : now;
      if (turn === 'moved') latencies.push(performance.now() - since);
    }
  };

  const playing = Promise.all(range(tables).map(playAt));
  await withTimeout('a move to be answered', playing, seconds * 1000).finally(() => (end = 0));
  return latencies;
}
