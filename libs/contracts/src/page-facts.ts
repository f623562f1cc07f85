import type { Me } from './accounts';
import type { Club } from './club';
import type { Inbox } from './notifications';
import type { Watched } from './socket';
import type { GameInfo, TableSummary } from './tables';

/** What the server tells the web app with each request for a page, in the header `x-page-facts`. */
export interface PageFacts {
  club: Club;
  games: GameInfo[];
  /** The site's address, as the world outside knows it. */
  origin: string;
  /** What a chat app may say that this page is. `game` is the game's name. */
  subject?: { kind: 'table'; game: string } | { kind: 'event'; game: string; name: string };
  snapshot?: Snapshot;
}

/** What a page would ask for first, as its reader may see it, so that its first HTML can show it. */
export interface Snapshot {
  /** When it was taken, by the server's wall clock. */
  takenAt: number;
  me: Me;
  watched?: Watched;
  /** The start of each list. `now` is site time. */
  lobby?: { listed: TableSummary[]; mine: TableSummary[]; now: number };
  inbox?: Inbox;
}
