import { setImmediate } from 'node:timers/promises';
import { runCommand } from './flags';
import { startProgress } from './progress';
import { readSettings, USAGE, type Settings } from './simulate/settings';
import { describeFailure, describeSummary, describeVisits } from './simulate/report';
import { Run } from './simulate/run';
import { VisitCount } from './simulate/visits';

const FAILURES_SHOWN = 5;
const GAMES_BETWEEN_REDRAWS = 50;

await runCommand(USAGE, async () => {
  const settings = readSettings(process.argv.slice(2));
  if (settings === 'help') console.log(USAGE);
  else if (settings.visits) await compareVisits(settings);
  else await checkGames(settings);
});

async function checkGames(settings: Settings): Promise<void> {
  const run = new Run(settings);
  await withProgress(settings.games, () => {
    const failure = run.playNext();
    if (failure && run.failures <= FAILURES_SHOWN)
      console.error(describeFailure(settings, failure));
  });

  const summary = run.summary();
  console.log(settings.json ? JSON.stringify(summary) : describeSummary(settings, summary));
  if (summary.failures > 0) process.exitCode = 1;
}

async function compareVisits(settings: Settings): Promise<void> {
  const count = new VisitCount(settings.game, settings.players, settings.options);
  await withProgress(settings.games, (index) => count.play(settings.seed + index));
  const summary = count.summary();
  console.log(settings.json ? JSON.stringify(summary) : describeVisits(settings, summary));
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
