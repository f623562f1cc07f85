import type { TableSummary } from '@turnstone/contracts';

type Scored = Pick<TableSummary, 'sides' | 'progress'>;

/** A lead of up to this share of the largest score is a narrow one, and so is a lead of 1. */
const NARROW = 0.1;

/** The best side's lead over the next, where 1 is just narrow. Undefined until scores say something. */
function leadAt({ sides, progress }: Scored): number | undefined {
  if (!progress?.summary || sides.length < 2) return undefined;
  const { scores, best, stage } = progress.summary;
  const ranked = sides
    .map(([seat = 0]) => scores[seat] ?? 0)
    .sort((one, other) => (best === 'highest' ? other - one : one - other));
  const isOpening = stage && stage.of !== 1 ? stage.round === 1 : new Set(ranked).size === 1;
  if (isOpening || ranked.every((score) => score === 0)) return undefined;
  const [first = 0, second = 0] = ranked;
  return Math.abs(first - second) / Math.max(1, NARROW * Math.max(...ranked.map(Math.abs)));
}

export function isClose(table: Scored): boolean {
  return (leadAt(table) ?? Infinity) <= 1;
}

/** From 0 to 1. It is highest for a level game in its last round. */
export function suspenseOf(table: Scored): number {
  const stage = table.progress?.summary?.stage;
  const along = stage?.of ? Math.min(1, stage.round / stage.of) : 0.5;
  // A game that has just begun is as yet neither close nor decided.
  return (1 + along) / 2 / (1 + (leadAt(table) ?? 3));
}
