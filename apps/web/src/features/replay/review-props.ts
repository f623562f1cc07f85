import type { GameReplay } from '@turnstone/records';
import type { TableContext } from '../table';
import type { Cursor, GoTo } from './use-cursor';

/** What every part of a review gets from the replay around it. */
export interface ReviewProps {
  replay: GameReplay;
  names: string[];
  wording: TableContext['wording'];
  cursor: Cursor;
  goTo: GoTo;
}
