import { appendFileSync, readFileSync } from 'node:fs';
import { BadFlag } from '../flags';
import type { Bout, Result } from './bout';

/** Keeps each result as a line of JSON, so that a long match can be stopped and taken up again. */
export class ResultsFile {
  private readonly results = new Map<string, Result>();

  constructor(private readonly path: string) {
    try {
      const lines = readFileSync(path, { encoding: 'utf8', flag: 'a+' }).split('\n');
      for (const line of lines.filter(Boolean)) {
        const result = JSON.parse(line) as Result;
        this.results.set(keyOf(result.bout), result);
      }
    } catch (error) {
      throw new BadFlag(`--results must be a new file or the arena's own: ${String(error)}`);
    }
  }

  /** The result of this very bout: the same deal, seats, bots and time. */
  find(bout: Bout): Result | undefined {
    return this.results.get(keyOf(bout));
  }

  add(result: Result): void {
    appendFileSync(this.path, `${JSON.stringify(result)}\n`);
  }
}

function keyOf({ game, options, seed, lineup, bots, think, cpuTime }: Bout): string {
  return JSON.stringify([game, options, seed, lineup, bots, think, cpuTime]);
}
