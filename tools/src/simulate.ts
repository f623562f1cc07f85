import { setImmediate } from 'node:timers/promises';
import { runCommand } from './flags';
import { startProgress } from './progress';
import { readOptions, USAGE, type Options } from './simulate/options';
import { describeFailure, describeSummary, describeVisits } from './simulate/report';
import { Run } from './simulate/run';
import { VisitCount } from './simulate/visits';

const FAILURES_SHOWN = 5;
const GAMES_BETWEEN_REDRAWS = 50;

await runCommand(USAGE, async () => {
  const options = readOptions(process.argv.slice(2));
  if (options === 'help') console.log(USAGE);
  else if (options.visits) await compareVisits(options);
  else await checkGames(options);
});

async function checkGames(options: Options): Promise<void> {
  const run = new Run(options);
  await withProgress(options.games, () => {
    const failure = run.playNext();
    if (failure && run.failures <= FAILURES_SHOWN) console.error(describeFailure(options, failure));
  });

  const summary = run.summary();
  console.log(options.json ? JSON.stringify(summary) : describeSummary(options, summary));
  if (summary.failures > 0) process.exitCode = 1;
}

async function compareVisits(options: Options): Promise<void> {
  const count = new VisitCount(options.game, options.players);
  await withProgress(options.games, (index) => count.play(options.seed + index));
  const summary = count.summary();
  console.log(options.json ? JSON.stringify(summary) : describeVisits(options, summary));
}

async function withProgress(games: number, play: (index: number) => void): Promise<void> {
  const progress = startProgress(games, 'games');
  for (let played = 1; played <= games; played++) {
    play(played - 1);
    progress.update(played);
    // The bar draws on a timer.
    if (played % GAMES_BETWEEN_REDRAWS === 0) await setImmediate();
  }
  progress.stop();
}
