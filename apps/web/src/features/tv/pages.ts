import type { ClubEvent, Entrant, EventTable, TableSummary } from '@turnstone/contracts';
import { standingRows } from '../events';
import type { Board, Material } from './programme';

// What fits on a screen. The style sheet sizes its text by the screen, so it is the same on all.

export const STANDINGS_ROWS = 12;
const NAMES = 39;
/** Heights, in ems. */
const [BOARD, CARD_FRAME, CARD_LINE] = [22, 1.9, 1.2];

export interface Pages {
  players: Entrant[][];
  round: EventTable[][];
  standings: ReturnType<typeof standingRows>[];
  games: TableSummary[][];
}

type Seated = Pick<TableSummary, 'sides'>;

const MOST_ZOOM = 1.4;

function cardHeight(tables: Seated[]): number {
  return CARD_FRAME + CARD_LINE * Math.max(1, ...tables.map(({ sides }) => sides.length));
}

/** Partners' names take a wider card. */
function mostColumns(tables: Seated[]): number {
  return tables.some(({ sides }) => sides.some((side) => side.length > 1)) ? 2 : 3;
}

/** A page that is not full has wider cards, and larger ones. */
export function cardLayout(page: Seated[]): { columns: number; zoom: number } {
  const zoom = BOARD / cardHeight(page) / Math.ceil(page.length / 2);
  if (zoom < 1) return { columns: mostColumns(page), zoom: 1 };
  return { columns: 2, zoom: mostColumns(page) === 2 ? 1 : Math.min(zoom, MOST_ZOOM) };
}

/** In as few parts as hold them, and those about equally long. */
export function split<Item>(items: Item[], most: number): Item[][] {
  const parts = Math.ceil(items.length / most);
  const size = Math.ceil(items.length / parts);
  return Array.from({ length: parts }, (_, part) => items.slice(part * size, (part + 1) * size));
}

function inCards<Table extends Seated>(tables: Table[]): Table[][] {
  const rows = Math.max(1, Math.floor(BOARD / cardHeight(tables)));
  return split(tables, rows * mostColumns(tables));
}

/** A board that is not to be shown has no pages. One page may be empty, to say that nothing is on. */
export function pagesOf(event: ClubEvent | undefined, games: TableSummary[]): Pages {
  const none = { players: [], round: [], standings: [], games: [] };
  const orEmpty = <Item>(pages: Item[][]) => (pages.length > 0 ? pages : [[]]);
  if (!event) return { ...none, games: orEmpty(inCards(games)) };

  const round = event.rounds.at(-1);
  const present = event.entrants.filter(({ out }) => out === null);
  if (!round) return { ...none, players: orEmpty(split(present, NAMES)) };

  const isOver = event.status === 'finished';
  const hasScores = isOver || event.rounds.length > 1 || round.tables.some(({ result }) => result);
  const columns = event.partners === 'fixed' ? 1 : 2;
  return {
    ...none,
    round: isOver ? [] : orEmpty(inCards(round.tables)),
    standings: hasScores ? split(standingRows(event), columns * STANDINGS_ROWS) : [],
  };
}

/** A round opens with its pairings, which people are looking for. */
export function boardsOf(pages: Pages): Material['boards'] {
  const order: Board[] = ['players', 'round', 'standings', 'games'];
  return order
    .map((board) => ({ board, pages: pages[board].length }))
    .filter((board) => board.pages > 0);
}
