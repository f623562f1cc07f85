import type { TableSummary } from '@turnstone/contracts';

interface Standing {
  score: number | null;
  leads: boolean;
}

/** By side, so far or in the end. Nobody leads while all are level. */
export function standingsAt(table: TableSummary): Standing[] {
  const bySeat = rankedAt(table);
  // A partner who resigned ranks last, whatever the side does.
  const standings = table.sides.flatMap((side) => {
    const own = side.flatMap((seat) => bySeat[seat] ?? []);
    return own.find(({ leads }) => leads) ?? own[0] ?? [];
  });
  const areLevel = standings.every(({ leads }) => leads);
  return standings.map(({ score, leads }) => ({ score, leads: leads && !areLevel }));
}

function rankedAt({ result, progress }: TableSummary): Standing[] {
  if (result?.kind === 'ranked')
    return result.standings.map(({ rank, score }) => ({ score, leads: rank === 1 }));
  if (!progress?.summary) return [];
  const { scores, best } = progress.summary;
  const top = best === 'highest' ? Math.max(...scores) : Math.min(...scores);
  return scores.map((score) => ({ score, leads: score === top }));
}
