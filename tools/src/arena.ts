import { range } from '@turnstone/engine';
import { isMainThread } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { boutsOf, type Result } from './arena/bout';
import { contestantNamed, isName } from './arena/contestants';
import { Lane, playTask, type Task } from './arena/lane';
import { ProgramFault } from './arena/program';
import { describeSummary } from './arena/report';
import { ResultsFile } from './arena/results-file';
import { readSettings, USAGE, type Settings } from './arena/settings';
import { summarize } from './arena/summary';
import { runCommand } from './flags';
import { startProgress } from './progress';

// A tool is bundled into one file, so that file is also what each worker loads.
export default playTask;

if (isMainThread) {
  await runCommand(USAGE, async () => {
    const settings = readSettings(process.argv.slice(2));
    if (settings === 'help') {
      console.log(USAGE);
      return;
    }

    for (const name of settings.bots.filter(isName)) await contestantNamed(name).prepare?.();
    const summary = summarize(settings, await playAll(settings));
    console.log(settings.json ? JSON.stringify(summary) : describeSummary(settings, summary));
  }).catch((error: unknown) => {
    if (!(error instanceof ProgramFault)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  });
}

async function playAll(settings: Settings): Promise<Result[]> {
  const file = settings.results === undefined ? undefined : new ResultsFile(settings.results);
  const threads = Math.min(settings.workers, settings.games);
  const pool = new Piscina<Task, Result>({
    filename: import.meta.url,
    minThreads: threads,
    maxThreads: threads,
  });
  const lanes = range(threads).map(() => new Lane(pool));
  // The lanes share one iterator, so each takes the next bout that nobody has.
  const queue = boutsOf(settings).entries();
  const results: Result[] = [];
  const progress = startProgress(settings.games, 'games');
  try {
    await Promise.all(
      lanes.map(async (lane) => {
        for (const [index, bout] of queue) {
          const kept = file?.find(bout);
          const result = kept ?? (await lane.play(bout));
          if (!kept) file?.add(result);
          results[index] = result;
          progress.increment();
        }
      }),
    );
    return results;
  } finally {
    progress.stop();
    await pool.destroy();
    await Promise.all(lanes.map((lane) => lane.close()));
  }
}
