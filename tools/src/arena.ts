import { isMainThread } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { boutsOf, playBout, type Bout, type Result } from './arena/bout';
import { contestantNamed } from './arena/contestants';
import { readOptions, USAGE, type Options } from './arena/options';
import { describeSummary } from './arena/report';
import { summarize } from './arena/summary';
import { runCommand } from './flags';
import { startProgress } from './progress';

// A tool is bundled into one file, so that file is also what each worker loads.
export default playBout;

if (isMainThread) {
  await runCommand(USAGE, async () => {
    const options = readOptions(process.argv.slice(2));
    if (options === 'help') {
      console.log(USAGE);
      return;
    }

    for (const name of options.bots) await contestantNamed(name).prepare?.();
    const summary = summarize(options, await playAll(options));
    console.log(options.json ? JSON.stringify(summary) : describeSummary(options, summary));
  });
}

async function playAll(options: Options): Promise<Result[]> {
  const threads = Math.min(options.workers, options.games);
  const pool = new Piscina<Bout, Result>({
    filename: import.meta.url,
    minThreads: threads,
    maxThreads: threads,
  });
  const progress = startProgress(options.games, 'games');
  try {
    return await Promise.all(
      boutsOf(options).map(async (bout) => {
        const result = await pool.run(bout);
        progress.increment();
        return result;
      }),
    );
  } finally {
    progress.stop();
    await pool.destroy();
  }
}
