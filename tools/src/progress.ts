import { SingleBar } from 'cli-progress';

/** A bar on standard error. In a log file it becomes a line every half minute. */
export function startProgress(total: number, unit: string): SingleBar {
  const bar = new SingleBar({
    format: `{bar} {value}/{total} ${unit}, {eta} s left`,
    stream: process.stderr,
    noTTYOutput: true,
    notTTYSchedule: 30_000,
    etaBuffer: 1000,
    // Otherwise the bar turns wrapping off, and Ctrl+C would leave the terminal so.
    linewrap: true,
  });
  bar.start(total, 0);
  return bar;
}
