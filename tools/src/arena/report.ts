import { at } from '@turnstone/engine';
import { describeTable } from '../flags';
import type { Estimate, Mean } from './interval';
import type { Settings } from './settings';
import type { Summary } from './summary';

type Row = [label: string, text: string];

const LABEL_WIDTH = 12;

export function describeSummary(settings: Settings, summary: Summary): string {
  const { game, options, bots, lineup, think, seed } = settings;
  const { games, best, wins, scores, stages, turnOrder, cpuMs = [] } = summary;
  const labels = bots.map((name, bot) => {
    const seats = lineup.filter((other) => other === bot).length;
    return seats > 1 ? `${name} × ${seats}` : name;
  });
  const named = Object.entries(summary.byName);
  const repeated = named.filter(([name]) => bots.indexOf(name) !== bots.lastIndexOf(name));
  const meanRows = (means: (Mean | null)[], field: 'meanScore' | 'perStage') =>
    [
      ...means.map((mean, bot) => [at(labels, bot), mean] as const),
      ...repeated.map(([name, showing]) => [`${name}, in all`, showing[field]] as const),
    ].flatMap(([label, mean]): Row[] => (mean ? [[label, describeMean(mean)]] : []));
  const direction = `${best === 'lowest' ? 'lower' : 'higher'} is better`;

  return [
    `${describeTable(game, lineup.length, options)}: ${games} games from seed ${seed}, ${think} ms a decision`,
    ...section('Score (95% interval)', [
      ...labels.map((label, bot): Row => [
        label,
        `${describeShare(at(scores, bot))}, ${at(wins, bot)} won`,
      ]),
      ...repeated.map(([name, { score }]): Row => [`${name}, in all`, describeShare(score)]),
    ]),
    `  ${describeRest(summary)}`,
    ...section(`Mean final score (${direction})`, meanRows(summary.meanScores, 'meanScore')),
    ...section(
      `For each of ${stages} deals or rounds (${direction})`,
      meanRows(summary.perStage, 'perStage'),
    ),
    ...section(
      'By turn order',
      turnOrder.map((estimate, place) => [`player ${place + 1}`, describeShare(estimate)]),
    ),
    ...section(
      'CPU time for a decision among several actions',
      cpuMs.map((ms, bot) => [at(labels, bot), `${ms.toFixed(1).padStart(5)} ms`]),
    ),
  ].join('\n');
}

/** The games that nobody won. */
function describeRest({ sides, draws, everybodyLost }: Summary): string {
  if (sides.length === 1) return `${everybodyLost} lost`;
  return `${draws} drawn${everybodyLost > 0 ? `, of which everybody lost ${everybodyLost}` : ''}`;
}

function section(heading: string, rows: Row[]): string[] {
  if (rows.length === 0) return [];
  const width = Math.max(LABEL_WIDTH, ...rows.map(([label]) => label.length + 1));
  return ['', heading, ...rows.map(([label, text]) => `  ${label.padEnd(width)}${text}`)];
}

function describeShare({ score, low, high }: Estimate): string {
  const percent = (share: number) => (100 * share).toFixed(1);
  return `${percent(score).padStart(5)}% (${percent(low)}–${percent(high)})`;
}

function describeMean({ mean, low, high }: Mean): string {
  const interval =
    low === null || high === null ? '' : ` (${low.toFixed(2)} to ${high.toFixed(2)})`;
  return `${mean.toFixed(2).padStart(6)}${interval}`;
}
