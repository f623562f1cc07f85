import { at } from '@turnstone/engine';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { sum } from '../statistics';
import { Missing } from './missing';

/** Linux fixes this for everything that /proc shows, whatever the kernel's own tick. */
const TICKS_A_SECOND = 100;

interface Stat {
  pid: number;
  parent: number;
  /** Seconds of CPU. */
  own: number;
  ofEndedChildren: number;
}

/** The CPU time so far of a process and all its descendants, living or ended. */
export function cpuSecondsOf(root: number): number {
  if (!existsSync('/proc/self/stat')) throw new Missing('Measuring a server needs Linux’s /proc.');
  const all = allProcesses();
  const withDescendants = ({ pid, own, ofEndedChildren }: Stat): number =>
    // Threads are timed to the nanosecond, but only the coarser total remembers those that ended.
    Math.max(own, sum(threadSeconds(pid))) +
    ofEndedChildren +
    sum(all.filter(({ parent }) => parent === pid).map(withDescendants));
  return sum(all.filter(({ pid }) => pid === root).map(withDescendants));
}

/** Returns a function that reads the share of CPU steal time since this call. */
export function watchHost(): () => number {
  const stolenSeconds = () => Number(read('stat').split(/\s+/)[8]) / TICKS_A_SECOND;
  const [start, before] = [performance.now(), stolenSeconds()];
  return () => (stolenSeconds() - before) / cpus().length / ((performance.now() - start) / 1000);
}

/** The memory that a process and its descendants have resident, or the most that each has had. */
export function megabytesOf(root: number, when: 'now' | 'at most'): number {
  const line = new RegExp(`^${when === 'now' ? 'VmRSS' : 'VmHWM'}:\\s*(\\d+) kB`, 'm');
  const kilobytesOf = (pid: number) => Number(line.exec(read(`${pid}/status`))?.[1] ?? 0);
  const ofDescendants = descendantsOf(root).flatMap((pid) => whileAlive(() => [kilobytesOf(pid)]));
  return (sum([kilobytesOf(root), ...ofDescendants]) * 1024) / 1e6;
}

export function descendantsOf(root: number, all = allProcesses()): number[] {
  return all
    .filter(({ parent }) => parent === root)
    .flatMap(({ pid }) => [pid, ...descendantsOf(pid, all)]);
}

function allProcesses(): Stat[] {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => whileAlive(() => [parseStat(read(`${pid}/stat`))]));
}

export function parseStat(line: string): Stat {
  // The second field is the program's name, which may hold spaces and brackets.
  const afterName = line.slice(line.lastIndexOf(')') + 2).split(' ');
  const field = (number: number) => Number(at(afterName, number - 3));
  return {
    pid: parseInt(line),
    parent: field(4),
    own: (field(14) + field(15)) / TICKS_A_SECOND,
    ofEndedChildren: (field(16) + field(17)) / TICKS_A_SECOND,
  };
}

function threadSeconds(pid: number): number[] {
  return whileAlive(() => readdirSync(`/proc/${pid}/task`)).flatMap((thread) =>
    whileAlive(() => [parseInt(read(`${pid}/task/${thread}/schedstat`)) / 1e9]),
  );
}

/** A process may end between being listed and being read. */
function whileAlive<Item>(look: () => Item[]): Item[] {
  try {
    return look();
  } catch {
    return [];
  }
}

const read = (path: string) => readFileSync(`/proc/${path}`, 'utf8');
