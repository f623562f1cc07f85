import type { Findings } from '@turnstone/contracts';
import { range } from '@turnstone/engine';

const CHART_POINTS = 60;

/** Evenly spread, from the first step to the last. */
export function chartedSteps(last: number): number[] {
  const points = Math.min(last, CHART_POINTS);
  return range(points).map(
    (point) => 1 + Math.round((point * (last - 1)) / Math.max(1, points - 1)),
  );
}

/** The height of a seat's line at a step, which may lie between two of its points. */
export function chartedChance(chances: Findings['chances'], seq: number, seat: number): number {
  const from = chances.findLast((point) => point.seq <= seq);
  const to = chances.find((point) => point.seq >= seq);
  if (!from || !to) return 1;
  const [start, end] = [from.bySeat[seat] ?? 0, to.bySeat[seat] ?? 0];
  return start + ((end - start) * (seq - from.seq)) / (to.seq - from.seq || 1);
}

/** A review that release 0.1.0 stored may claim a higher cost than its chart allows. */
export function cappedByChart(findings: Findings): Findings {
  const { chances, mistakes } = findings;
  const capped = mistakes.map((mistake) => ({
    ...mistake,
    cost: Math.min(mistake.cost, chartedChance(chances, mistake.seq, mistake.seat)),
  }));
  return { ...findings, mistakes: capped };
}
