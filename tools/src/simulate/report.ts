import { chosenOptions, describeTable } from '../flags';
import type { Failure, Summary } from './run';
import type { Settings } from './settings';
import type { Averages } from './tally';
import type { VisitsSummary } from './visits';

export function describeFailure({ game, players, options }: Settings, failure: Failure): string {
  const { seed, style, decisions, reason } = failure;
  const purposeful = style === 'purposeful' ? ' --purposeful 100' : '';
  const chosen = chosenOptions(game, options).map((option) => ` --option ${option}`);
  return `
The game with seed ${seed} failed after ${decisions} decisions: ${reason}
To play it again:
  npm run simulate -- --game ${game.id} --players ${players}${chosen.join('')} --games 1 --seed ${seed}${purposeful}`;
}

export function describeSummary({ game, players, options }: Settings, summary: Summary): string {
  const { games, finished, failures, decisions, digest, styles } = summary;
  return [
    `${describeTable(game, players, options)}: ${finished} of ${games} games finished, ${failures} failed`,
    `${decisions} decisions, digest ${digest}`,
    ...Object.entries(styles).map(([style, averages]) => describeStyle(style, averages, summary)),
  ].join('\n');
}

export function describeVisits(
  { game, players, options }: Settings,
  summary: VisitsSummary,
): string {
  const { games, visitsPerGame, percent, score } = summary;
  return [
    `${describeTable(game, players, options)}, ${games} games`,
    `visits a game: ${visitsPerGame.without} without orders, ${visitsPerGame.with} with (${percent}%)`,
    `mean score: ${score.without} without orders, ${score.with} with, ${score.alone} for the only player with`,
  ].join('\n');
}

function describeStyle(style: string, averages: Averages, { sides, best }: Summary): string {
  const { games, decisionsPerGame, wins, draws, winningScore, everybodyLost } = averages;
  const winners = sides.some((side) => side.length > 1) ? 'the winners score' : 'the winner scores';
  const facts = [
    `${decisionsPerGame} decisions a game`,
    winningScore !== null &&
      `${winners} ${winningScore}${best === 'lowest' ? ' (lower is better)' : ''}`,
    sides.length > 1 ? `wins by side ${wins.join('–')}` : `${wins.join()} won`,
    draws > 0 && `${draws} drawn`,
    everybodyLost > 0 && `everybody lost ${everybodyLost}`,
  ];
  return `${style} games (${games}): ${facts.filter(Boolean).join(', ')}`;
}
