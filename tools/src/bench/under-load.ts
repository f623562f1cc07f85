import { catalog } from '@turnstone/catalog';
import { at, range } from '@turnstone/engine';
import { setTimeout as sleep } from 'node:timers/promises';
import { LiveTables } from '../load/live-tables';
import { median, percentile } from '../statistics';

const TABLES = 120;
/** A quiet stretch this many times slower than the median one met a stall. */
const STALLED = 2;

/** The tables whose moves are measured: as many of each game, with up to four players. */
export function openLiveTables(url: string): Promise<LiveTables> {
  const plans = catalog.map((game) => ({ game, players: Math.min(4, game.players.max) }));
  return LiveTables.open(url, plans, TABLES);
}

/** Other work for the site. Either of its ends fails unless the work was really done. */
export type Load = () => Promise<{
  /** Starts no more work, and waits for what is under way. Moves are measured until then. */
  finish?: () => Promise<void>;
  tidy?: () => Promise<void>;
}>;

const noLoad: Load = () => Promise.resolve({});

export interface Schedule {
  rounds: number;
  /** How long each load is kept up. */
  seconds: number;
  /** From one move at a table to its next. */
  everyMs: number;
}

/** The p99 of a move in milliseconds: under a load, and on the quiet site. */
export interface P99s {
  measured: number;
  yardstick: number;
  ratio: number;
  /** The least and the greatest ratio of a single round. */
  spread: [number, number];
}

/**
 * Plays a stretch on the quiet site and one under each load, round after round, in an order that
 * reverses. One more round comes first, to warm up. A p99 is of all the rounds' moves together.
 */
export async function p99sUnder(
  loads: Load[],
  tables: LiveTables,
  { rounds, seconds, everyMs }: Schedule,
): Promise<P99s[]> {
  const quiet = { load: noLoad, stretches: [] as number[][] };
  const loaded = loads.map((load) => ({ load, stretches: [] as number[][] }));
  const turns = [quiet, ...loaded];
  for (const round of range(rounds + 1)) {
    for (const { load, stretches } of round % 2 === 0 ? turns : turns.toReversed()) {
      const { finish, tidy } = await load();
      const latencies = await tables.playDuring(sleep(seconds * 1000).then(finish), everyMs);
      await tidy?.();
      if (round > 0) stretches.push(latencies);
    }
  }

  const yardstick = quietP99(quiet.stretches);
  return loaded.map(({ stretches }) => {
    const measured = p99(stretches.flat());
    const ratios = stretches.map((each, round) => p99(at(quiet.stretches, round)) / p99(each));
    const spread: P99s['spread'] = [Math.min(...ratios), Math.max(...ratios)];
    return { measured, yardstick, ratio: yardstick / measured, spread };
  });
}

const p99 = (latencies: number[]) => percentile(latencies, 0.99);

/** Leaves stalled stretches out, since they would flatter every load. */
export function quietP99(stretches: number[][]): number {
  const usual = median(stretches.map(p99));
  return p99(stretches.filter((stretch) => p99(stretch) <= STALLED * usual).flat());
}
