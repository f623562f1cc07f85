import { range } from '@turnstone/engine';
import { setTimeout as sleep } from 'node:timers/promises';
import { watchHost } from '../harness/proc';
import { mean, slope } from '../statistics';
import { figure } from '../markdown';
import type { Usage } from './metrics';

const SAMPLE_MS = 10_000;
const SAMPLES_A_MINUTE = 60_000 / SAMPLE_MS;
const PERIODS = 6;

export type ReadUsage = () => Promise<Usage>;
/** `stolen` is the share of CPU steal time since the previous sample. */
export type Sample = Usage & { minute: number; stolen: number };

export interface Trend {
  /** The means of equal periods, each with the minute at which it ends. */
  periods: Sample[];
  /** Megabytes a minute, over the second half. The first is for caches to fill. */
  growth: Record<'resident' | 'heap' | 'renderer', number>;
}

/** Samples the server for some minutes, or until a sample is `enough`. */
export async function watchMemory(
  readUsage: ReadUsage,
  minutes: number,
  enough: (usage: Usage) => boolean = () => false,
): Promise<Sample[]> {
  const start = performance.now();
  const samples: Sample[] = [];
  for (let count = 1; count <= minutes * SAMPLES_A_MINUTE; count++) {
    const hostTook = watchHost();
    await sleep(Math.max(0, start + count * SAMPLE_MS - performance.now()));
    const usage = await readUsage();
    const minute = count / SAMPLES_A_MINUTE;
    samples.push({ ...usage, minute, stolen: hostTook() });
    if (Number.isInteger(minute)) console.error(`Minute ${minute}: ${describeUsage(usage)}`);
    if (enough(usage)) break;
  }
  return samples;
}

export function trendOf(taken: Sample[]): Trend {
  // The heap rises and falls with garbage collection. Its low points show what is retained.
  const samples = taken.map((sample, index) => {
    const lastMinute = taken.slice(Math.max(0, index + 1 - SAMPLES_A_MINUTE), index + 1);
    return { ...sample, heap: Math.min(...lastMinute.map(({ heap }) => heap)) };
  });
  const periods = inPeriods(samples).map((period) => {
    const meanOf = (key: keyof Sample) => mean(period.map((sample) => sample[key]));
    return {
      minute: Math.max(...period.map(({ minute }) => minute)),
      resident: meanOf('resident'),
      heap: meanOf('heap'),
      renderer: meanOf('renderer'),
      tables: meanOf('tables'),
      sockets: meanOf('sockets'),
      stolen: meanOf('stolen'),
    };
  });
  const late = samples.slice(Math.floor(samples.length / 2));
  const growthOf = (key: keyof Usage) => slope(late.map((sample) => [sample.minute, sample[key]]));
  return {
    periods,
    growth: {
      resident: growthOf('resident'),
      heap: growthOf('heap'),
      renderer: growthOf('renderer'),
    },
  };
}

/** Splits evenly spaced samples into the periods of a trend. */
export function inPeriods<Taken>(taken: Taken[]): Taken[][] {
  const startOf = (period: number) => Math.floor((period * taken.length) / PERIODS);
  return range(PERIODS)
    .map((period) => taken.slice(startOf(period), startOf(period + 1)))
    .filter(({ length }) => length > 0);
}

export function describeUsage({ resident, heap, renderer, tables, sockets }: Usage): string {
  const counts = `${tables.toLocaleString('en')} tables, ${sockets.toLocaleString('en')} sockets`;
  const pages = renderer > 0 ? ` and ${figure(renderer)} MB for pages` : '';
  return `${figure(resident)} MB resident (${figure(heap)} MB of heap)${pages}, ${counts}`;
}
