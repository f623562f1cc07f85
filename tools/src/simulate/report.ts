import type { Options } from './options';
import type { Failure, Summary } from './run';
import type { Averages } from './tally';
import type { VisitsSummary } from './visits';

export function describeFailure({ game, players }: Options, failure: Failure): string {
  const { seed, style, decisions, reason } = failure;
  const purposeful = style === 'purposeful' ? ' --purposeful 100' : '';
  return `
The game with seed ${seed} failed after ${decisions} decisions: ${reason}
To play it again:
  npm run simulate -- --game ${game.id} --players ${players} --games 1 --seed ${seed}${purposeful}`;
}

export function describeSummary({ game, players }: Options, summary: Summary): string {
  const { games, finished, failures, decisions, digest, styles } = summary;
  return [
    `${game.id}, ${players} players: ${finished} of ${games} games finished, ${failures} failed`,
    `${decisions} decisions, digest ${digest}`,
    ...Object.entries(styles).map(([style, averages]) => describeStyle(style, averages)),
  ].join('\n');
}

export function describeVisits({ game, players }: Options, summary: VisitsSummary): string {
  const { games, visitsPerGame, percent, score } = summary;
  return [
    `${game.id}, ${players} players, ${games} games`,
    `visits a game: ${visitsPerGame.without} without orders, ${visitsPerGame.with} with (${percent}%)`,
    `mean score: ${score.without} without orders, ${score.with} with, ${score.alone} for the only player with`,
  ].join('\n');
}

function describeStyle(style: string, averages: Averages): string {
  const { games, decisionsPerGame, winningScore, everybodyLost } = averages;
  const facts = [
    `${decisionsPerGame} decisions a game`,
    winningScore !== null && `the winner scores ${winningScore}`,
    everybodyLost > 0 && `everybody lost ${everybodyLost}`,
  ];
  return `${style} games (${games}): ${facts.filter(Boolean).join(', ')}`;
}
