export type Board = 'players' | 'round' | 'standings' | 'games';

/** What is on the screen for a while: a page of a board, or a game. */
export type Scene = { board: Board; page: number } | { tableId: string };

/** What there is to show. */
export interface Material {
  /** In the order in which they are shown. There is at least one. */
  boards: { board: Board; pages: number }[];
  /** Closest first. */
  tableIds: string[];
}

/** The TV goes round in laps: the boards, and then one game. */
export interface Programme {
  /** Counts the scenes that have been shown. */
  step: number;
  lap: number;
  scene: Scene;
  /** What is left of this lap's boards. */
  queue: Scene[];
  /** The games that were shown last, the latest at the end. */
  watched: string[];
}

/** How many of the closest games take turns. */
const IN_TURN = 4;

export function opening(material: Material): Programme {
  return startLap({ step: 0, lap: 0, watched: [] }, material);
}

export function advance(programme: Programme, material: Material): Programme {
  const { lap, scene, watched } = programme;
  const step = programme.step + 1;
  const [next, ...queue] = programme.queue.filter((queued) => isAvailable(queued, material));
  if (next) return { ...programme, step, scene: next, queue };

  const [tableId] = material.tableIds
    .slice(0, IN_TURN)
    .sort((one, other) => watched.lastIndexOf(one) - watched.lastIndexOf(other));
  if ('tableId' in scene || tableId === undefined) {
    return startLap({ step, lap: lap + 1, watched }, material);
  }
  return { step, lap, scene: { tableId }, queue, watched: [...watched, tableId].slice(-IN_TURN) };
}

export function isAvailable(scene: Scene, { boards, tableIds }: Material): boolean {
  if ('tableId' in scene) return tableIds.includes(scene.tableId);
  return boards.some(({ board, pages }) => board === scene.board && scene.page < pages);
}

/**
 * A long board would keep the games off for minutes. So after the first lap, it shows its first page
 * and one of the others in turn.
 */
function startLap(past: Omit<Programme, 'scene' | 'queue'>, material: Material): Programme {
  const isBrief = past.lap > 0 && material.tableIds.length > 0;
  const [scene = { board: 'games', page: 0 }, ...queue] = material.boards.flatMap(
    ({ board, pages }): Scene[] =>
      Array.from({ length: pages }, (_, page) => ({ board, page })).filter(
        ({ page }) => !isBrief || page === 0 || page === 1 + ((past.lap - 1) % (pages - 1)),
      ),
  );
  return { ...past, scene, queue };
}
