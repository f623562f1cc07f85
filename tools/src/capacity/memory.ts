import { setTimeout as sleep } from 'node:timers/promises';
import { mean, slope } from '../statistics';
import { figure } from '../markdown';
import type { Holdings } from './metrics';

const SAMPLE_MS = 10_000;
const SAMPLES_A_MINUTE = 60_000 / SAMPLE_MS;
const PERIODS = 6;

export type Look = () => Promise<Holdings>;
export type Sample = Holdings & { minute: number };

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
    await sleep(Math.max(0, start + count * SAMPLE_MS - performance.now()));
    const holdings = await look();
    const minute = count / SAMPLES_A_MINUTE;
    samples.push({ ...holdings, minute });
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
  const size = Math.ceil(samples.length / PERIODS);
  const periods: Sample[] = [];
  for (let start = 0; start < samples.length; start += size) {
    const period = samples.slice(start, start + size);
    const meanOf = (key: keyof Holdings) => mean(period.map((sample) => sample[key]));
    periods.push({
      minute: Math.max(...period.map(({ minute }) => minute)),
      resident: meanOf('resident'),
      heap: meanOf('heap'),
      tables: meanOf('tables'),
      sockets: meanOf('sockets'),
    });
  }
  const late = samples.slice(Math.floor(samples.length / 2));
  const growthOf = (key: keyof Holdings) =>
    slope(late.map((sample) => [sample.minute, sample[key]]));
  return { periods, growth: { resident: growthOf('resident'), heap: growthOf('heap') } };
}

export function describeHoldings({ resident, heap, tables, sockets }: Holdings): string {
  const counts = `${tables.toLocaleString('en')} tables, ${sockets.toLocaleString('en')} sockets`;
  return `${figure(resident)} MB resident, ${figure(heap)} MB of heap, ${counts}`;
}
