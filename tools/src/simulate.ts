import { setImmediate } from 'node:timers/promises';
import { runCommand } from './flags';
import { startProgress } from './progress';
import { readOptions, USAGE } from './simulate/options';
import { describeFailure, describeSummary } from './simulate/report';
import { Run } from './simulate/run';

const FAILURES_SHOWN = 5;
const GAMES_BETWEEN_REDRAWS = 50;

await runCommand(USAGE, async () => {
  const options = readOptions(process.argv.slice(2));
  if (options === 'help') {
    console.log(USAGE);
    return;
  }

  const run = new Run(options);
  const progress = startProgress(options.games, 'games');
  for (let played = 1; played <= options.games; played++) {
    const failure = run.playNext();
    if (failure && run.failures <= FAILURES_SHOWN) console.error(describeFailure(options, failure));
    progress.update(played);
    // The bar draws on a timer.
    if (played % GAMES_BETWEEN_REDRAWS === 0) await setImmediate();
  }
  progress.stop();

  const summary = run.summary();
  console.log(options.json ? JSON.stringify(summary) : describeSummary(options, summary));
  if (summary.failures > 0) process.exitCode = 1;
});
