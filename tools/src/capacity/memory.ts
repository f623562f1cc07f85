import { range } from '@turnstone/engine';
import { setTimeout as sleep } from 'node:timers/promises';
import { watchHost } from '../harness/proc';
import { mean, slope } from '../statistics';
import { figure } from '../markdown';
import type { Holdings } from './metrics';

const SAMPLE_MS = 10_000;
const SAMPLES_A_MINUTE = 60_000 / SAMPLE_MS;
const PERIODS = 6;

export type Look = () => Promise<Holdings>;
/** `stolen` is the share of the machine that its host took away since the sample before. */
export type Sample = Holdings & { minute: number; stolen: number };

export interface Trend {
  /** The means of equal periods, each with the minute at which it ends. */
  periods: Sample[];
  /** Megabytes a minute, over the second half. The first is for caches to fill. */
  growth: Record<'resident' | 'heap', number>;
}

/** Samples the server for some minutes, or until a sample is `enough`. */
export async function watchMemory(
  look: Look,
  minutes: number,
  enough: (holdings: Holdings) => boolean = () => false,
): Promise<Sample[]> {
  const start = performance.now();
  const samples: Sample[] = [];
  for (let count = 1; count <= minutes * SAMPLES_A_MINUTE; count++) {
    const hostTook = watchHost();
    await sleep(Math.max(0, start + count * SAMPLE_MS - performance.now()));
    const holdings = await look();
    const minute = count / SAMPLES_A_MINUTE;
    samples.push({ ...holdings, minute, stolen: hostTook() });
    if (Number.isInteger(minute)) console.error(`Minute ${minute}: ${describeHoldings(holdings)}`);
    if (enough(holdings)) break;
  }
  return samples;
}

export function trendOf(taken: Sample[]): Trend {
  // Garbage makes the heap a saw. Its low points show what is really kept.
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
      tables: meanOf('tables'),
      sockets: meanOf('sockets'),
      stolen: meanOf('stolen'),
    };
  });
  const late = samples.slice(Math.floor(samples.length / 2));
  const growthOf = (key: keyof Holdings) =>
    slope(late.map((sample) => [sample.minute, sample[key]]));
  return { periods, growth: { resident: growthOf('resident'), heap: growthOf('heap') } };
}

/** Cuts what was taken at a steady rate into the periods of a trend. */
export function inPeriods<Taken>(taken: Taken[]): Taken[][] {
  const startOf = (period: number) => Math.floor((period * taken.length) / PERIODS);
  return range(PERIODS)
    .map((period) => taken.slice(startOf(period), startOf(period + 1)))
    .filter(({ length }) => length > 0);
}

export function describeHoldings({ resident, heap, tables, sockets }: Holdings): string {
  const counts = `${tables.toLocaleString('en')} tables, ${sockets.toLocaleString('en')} sockets`;
  return `${figure(resident)} MB resident, ${figure(heap)} MB of heap, ${counts}`;
}
