import { cpuPerMove, movesPerSecond, type Reading } from '../../load/meter';
import { figure, percent, table } from '../../markdown';
import { median, percentile } from '../../statistics';
import type { TurnReading } from './driver';
import { contenders, type ContenderName } from './contenders';
import { SPECTATORS, STEADY_RATE, TABLES, type HeatName, type Readings } from './race';

/** The share of a core at which a single-threaded process counts as saturated. */
const FLAT_OUT = 0.9;
/** The share of the steady rate that counts as keeping up with it. */
const KEEPING_UP = 0.95;
/** The share of CPU steal time above which a p99 is unreliable. */
const DISTURBED = 0.05;

/** A cost, so less is better. */
export interface Figure {
  title: string;
  unit: string;
  of: (readings: Readings) => number;
}

const middle = (rounds: TurnReading[], of: (reading: TurnReading) => number) =>
  median(rounds.map(of));

/** Of all rounds together, since one round has too few moves to have much of a tail. */
const latency = (rounds: Reading[], share: number) =>
  percentile(
    rounds.flatMap(({ latencies }) => latencies),
    share,
  );

export const figures = {
  saturatedCpu: {
    title: 'CPU a move, saturated',
    unit: 'µs',
    of: ({ saturated }) => middle(saturated, cpuPerMove),
  },
  bytes: {
    title: 'Bytes a move for each receiver',
    unit: 'B',
    of: ({ saturated }) => middle(saturated, ({ bytesPerReceiver }) => bytesPerReceiver),
  },
  steadyCpu: {
    title: `CPU a move at ${STEADY_RATE} moves/s`,
    unit: 'µs',
    of: ({ steady }) => middle(steady, cpuPerMove),
  },
  p99: {
    title: `p99 at ${STEADY_RATE} moves/s`,
    unit: 'ms',
    of: ({ steady }) => latency(steady, 0.99),
  },
  watchedCpu: {
    title: `CPU a move with ${SPECTATORS} spectators`,
    unit: 'ms',
    of: ({ watched }) => middle(watched, cpuPerMove) / 1000,
  },
} satisfies Record<string, Figure>;

type Column = [heading: string, cell: (readings: Readings) => string];

const shown = (heading: string, { unit, of }: Figure): Column => [
  heading,
  (readings) => `${figure(of(readings))} ${unit}`,
];

const steadyMedian: Column = ['Median', ({ steady }) => `${figure(latency(steady, 0.5))} ms`];

const common = (heat: HeatName): Column[] => [
  [
    'Of it in PostgreSQL',
    (readings) => {
      const share = middle(readings[heat], ({ cpu }) => cpu.database / (cpu.server + cpu.database));
      return share > 0 ? percent(share) : '';
    },
  ],
  ['Moves/s', (readings) => figure(middle(readings[heat], movesPerSecond))],
];

const serverBusy = (rounds: TurnReading[]) =>
  middle(rounds, ({ cpu, seconds }) => (cpu.server + cpu.database) / seconds);
const generatorBusy = (rounds: TurnReading[]) =>
  middle(rounds, ({ cpu, seconds }) => cpu.generator / seconds);

/** The bottleneck: the server or the load generator. */
function limitOf(rounds: TurnReading[]): 'server' | 'generator' {
  return generatorBusy(rounds) < Math.min(FLAT_OUT, serverBusy(rounds)) ? 'server' : 'generator';
}

const tables: Record<HeatName, { title: string; columns: Column[] }> = {
  saturated: {
    title: `${TABLES} tables, saturated`,
    columns: [
      shown('CPU a move', figures.saturatedCpu),
      ...common('saturated'),
      shown('For each receiver', figures.bytes),
      ['Server busy', ({ saturated }) => percent(serverBusy(saturated))],
      ['Generator busy', ({ saturated }) => percent(generatorBusy(saturated))],
      ['Limit', ({ saturated }) => limitOf(saturated)],
    ],
  },
  steady: {
    title: `${TABLES} tables, ${STEADY_RATE} moves/s`,
    columns: [
      shown('CPU a move', figures.steadyCpu),
      ...common('steady'),
      steadyMedian,
      shown('p99', figures.p99),
    ],
  },
  watched: {
    title: `One table, ${SPECTATORS} spectators`,
    columns: [shown('CPU a move', figures.watchedCpu), ...common('watched')],
  },
};

/** A warning for each condition that makes some figures unreliable. */
export function caveats(results: Map<ContenderName, Readings>): string[] {
  const about = (text: string, applies: (readings: Readings) => boolean) => {
    const titles = [...results].flatMap(([name, readings]) =>
      applies(readings) ? [contenders[name].title] : [],
    );
    if (titles.length === 0) return [];
    return [`${text}: ${titles.length === results.size ? 'all' : titles.join('; ')}.`];
  };
  return [
    ...about(
      'Not saturated, since the load generator was the limit',
      ({ saturated }) => limitOf(saturated) === 'generator',
    ),
    ...about(
      `Fell behind at ${STEADY_RATE} moves/s, so that the latency is that of a growing queue`,
      ({ steady }) => steady.some((round) => movesPerSecond(round) < KEEPING_UP * STEADY_RATE),
    ),
    ...about(
      `Had a turn in which the machine’s host took over ${percent(DISTURBED)} of the CPU`,
      (readings) =>
        Object.values(readings).some((turns) => turns.some(({ stolen }) => stolen > DISTURBED)),
    ),
  ];
}

/** The main costs, in one Markdown table. */
export function describeCosts(results: Map<ContenderName, Readings>): string {
  return tableOf(results, 'A move on', [
    shown('CPU, saturated', figures.saturatedCpu),
    shown(`CPU at ${STEADY_RATE}/s`, figures.steadyCpu),
    steadyMedian,
    shown('p99', figures.p99),
    shown('To each player', figures.bytes),
    shown(`CPU, ${SPECTATORS} spectators`, figures.watchedCpu),
  ]);
}

/** All that was read, in a Markdown table for each heat. */
export function describeHeats(results: Map<ContenderName, Readings>, names: HeatName[]): string {
  return names
    .map((heat) => tableOf(results, tables[heat].title, tables[heat].columns))
    .join('\n\n');
}

function tableOf(results: Map<ContenderName, Readings>, title: string, columns: Column[]): string {
  const rows = [...results].map(([name, readings]) => [
    contenders[name].title,
    ...columns.map(([, cell]) => cell(readings)),
  ]);
  return table([title, ...columns.map(([heading]) => heading)], rows);
}
