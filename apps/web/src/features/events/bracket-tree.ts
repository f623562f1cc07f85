import type { ClubEvent, EventTable } from '@turnstone/contracts';

/** A box of a bracket: a table, a bye, or a table that is yet to come. */
export interface Branch {
  round: number;
  kind: 'table' | 'bye' | 'ahead';
  table?: EventTable;
  /** Of a table to come: all who can still reach it. */
  playerIds: string[];
  /** Those of the round before that lead here. */
  feeders: Branch[];
}

type Knockout = Pick<ClubEvent, 'rounds' | 'ahead'>;

/**
 * The bracket from round `first` on, as trees whose roots are the final and any table from which nobody
 * went on.
 */
export function bracketTrees({ rounds, ahead }: Knockout, first: number): Branch[] {
  const columns = [
    ...rounds.map(({ tables, byes }) => [
      ...byes.map((id) => ({ kind: 'bye' as const, playerIds: [id] })),
      ...tables.map((table) => ({ kind: 'table' as const, table, playerIds: table.players })),
    ]),
    ...ahead.map((tables) => tables.map((playerIds) => ({ kind: 'ahead' as const, playerIds }))),
  ];
  const deadEnds: Branch[] = [];
  let open: Branch[] = [];
  for (const [index, boxes] of [...columns.entries()].slice(first - 1)) {
    const waiting = new Set(open);
    open = boxes.map((box) => {
      const feeders = [...waiting].filter(({ playerIds }) =>
        playerIds.some((id) => box.playerIds.includes(id)),
      );
      for (const feeder of feeders) waiting.delete(feeder);
      return { ...box, round: index + 1, feeders: withByesTogether(feeders) };
    });
    deadEnds.unshift(...waiting);
  }
  return [...withByesTogether(open), ...deadEnds];
}

function withByesTogether(branches: Branch[]): Branch[] {
  const byes = branches.filter(({ kind }) => kind === 'bye');
  if (!byes[0]) return branches;
  const together = {
    ...byes[0],
    playerIds: byes.flatMap(({ playerIds }) => playerIds),
    feeders: byes.flatMap(({ feeders }) => feeders),
  };
  return [together, ...branches.filter(({ kind }) => kind !== 'bye')];
}
