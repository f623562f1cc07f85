import { call } from '@turnstone/client';
import { range } from '@turnstone/engine';
import type { GameReplay } from '@turnstone/records';
import type { SingleBar } from 'cli-progress';
import { Server } from '../harness/server';
import { startProgress } from '../progress';
import { BusyTable } from './busy-table';
import { timed } from './timed';
import type { Finding, Measurement } from './measurement';
import { median } from '../statistics';

// At both ages the log fills a page, and the last stored snapshot is equally far back.
const YOUNG_STEPS = 125;
const OLD_STEPS = YOUNG_STEPS + 1000;

const PAIRS = 5;
const REPEATS = 25;
const RESTARTS = 5;

interface Pair {
  young: BusyTable;
  old: BusyTable;
}

/** Milliseconds. */
type Samples = Record<keyof Pair, number[]>;

/** Whether a table is as quick after a thousand more steps as it was early on. */
export const longTable: Measurement = {
  name: 'long-table',
  headings: ['1,000 steps later', 'Early on'],
  take: () => Server.during(measure),
};

async function measure(server: Server): Promise<Finding[]> {
  const pairs: Pair[] = [];
  try {
    while (pairs.length < PAIRS) {
      pairs.push({
        young: await BusyTable.open(server.url),
        old: await BusyTable.open(server.url),
      });
    }
    await age(pairs);
    return [
      ...(await whileWarm(pairs)),
      finding('longTableColdLoad', 'Loading, cold', await whileCold(server, pairs)),
      finding('longTableScrub', 'Scrubbing its replay', await whileScrubbing(pairs)),
    ];
  } finally {
    for (const table of pairs.flatMap(({ young, old }) => [young, old])) table.close();
  }
}

async function age(pairs: Pair[]): Promise<void> {
  const progress = startProgress(PAIRS * (YOUNG_STEPS + OLD_STEPS - 2), 'steps');
  const ageing = pairs.flatMap(({ young, old }) => [
    playUntil(young, YOUNG_STEPS, progress),
    playUntil(old, OLD_STEPS, progress),
  ]);
  await Promise.all(ageing).finally(() => progress.stop());
}

async function playUntil(table: BusyTable, steps: number, progress: SingleBar): Promise<void> {
  while (table.steps < steps) {
    await table.moveAndUndo();
    progress.increment(2);
  }
}

async function whileWarm(pairs: Pair[]): Promise<Finding[]> {
  const repeated = range(REPEATS).flatMap(() => pairs);
  const joining = await sample(repeated, (table) => table.join());
  const reading = await sample(repeated, (table) => table.readLog());
  const lookingBack = await sample(repeated, (table) => table.lookBack());
  const moving = await sample(repeated, (table) => table.moveAndUndo());
  return [
    finding('longTableMove', 'Moving', moving),
    finding('longTableJoin', 'Joining', joining),
    finding('longTableLogPage', 'A page of the log', reading),
    finding('longTableLookBack', 'Looking back', lookingBack),
  ];
}

/** Restarts the server for each sample, since only a table's first load is uncached. */
async function whileCold(server: Server, pairs: Pair[]): Promise<Samples> {
  const samples: Samples = { young: [], old: [] };
  for (let restart = 0; restart < RESTARTS; restart++) {
    await server.restart();
    const load = ({ id }: BusyTable) =>
      timed(() => call(server, 'GET /api/tables/:id', { params: { id } }));
    // The first pair pays for the server's own cold start, so it isn't counted.
    await sample(pairs.slice(0, 1), load);
    await sample(pairs.slice(1), load, samples);
  }
  return samples;
}

/** Each sample is a drag of the slider over the last hundred steps. */
async function whileScrubbing(pairs: Pair[]): Promise<Samples> {
  const replays = new Map<BusyTable, GameReplay>();
  for (const table of pairs.flatMap(({ young, old }) => [young, old]))
    replays.set(table, await table.finish());
  const drag = (replay?: GameReplay) =>
    range(100).map((back) => replay?.momentAt(replay.last - back, 0));
  return sample(
    range(REPEATS / 5).flatMap(() => pairs),
    (table) => timed(() => Promise.resolve(drag(replays.get(table)))),
  );
}

/** One request at a time, with the two ages taking it in turns to go first. */
async function sample(
  pairs: Pair[],
  time: (table: BusyTable) => Promise<number>,
  samples: Samples = { young: [], old: [] },
): Promise<Samples> {
  const ages = ['young', 'old'] as const;
  for (const [index, pair] of pairs.entries()) {
    for (const which of index % 2 === 0 ? ages : ages.toReversed()) {
      samples[which].push(await time(pair[which]));
    }
  }
  return samples;
}

function finding(name: string, what: string, { young, old }: Samples): Finding {
  const [measured, yardstick] = [median(old), median(young)];
  return { name, what, ratio: yardstick / measured, measured, yardstick, unit: 'ms' };
}
