import { at } from '@turnstone/engine';
import type { Estimate } from './interval';
import type { Options } from './options';
import type { Summary } from './summary';

export function describeSummary(options: Options, summary: Summary): string {
  const { game, bots, lineup, think, seed } = options;
  const { games, wins, draws, everybodyLost, scores, turnOrder } = summary;
  const labelOf = (name: string, bot: number) => {
    const seats = lineup.filter((other) => other === bot).length;
    return seats > 1 ? `${name} × ${seats}` : name;
  };
  return [
    `${game.id}, ${lineup.length} players: ${games} games from seed ${seed}, ${think} ms a decision`,
    '',
    'Score (95% interval)',
    ...bots.map((name, bot) => `${row(labelOf(name, bot), at(scores, bot))}, ${at(wins, bot)} won`),
    `  ${draws} drawn${everybodyLost > 0 ? `, of which everybody lost ${everybodyLost}` : ''}`,
    '',
    'By turn order',
    ...turnOrder.map((estimate, place) => row(`player ${place + 1}`, estimate)),
  ].join('\n');
}

function row(label: string, { score, low, high }: Estimate): string {
  const percent = (share: number) => (100 * share).toFixed(1);
  return `  ${label.padEnd(12)}${percent(score).padStart(5)}% (${percent(low)}–${percent(high)})`;
}
