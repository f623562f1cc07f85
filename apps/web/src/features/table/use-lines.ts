import type { LogEntry } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import { useCallback } from 'react';
import type { GameEvent, TableContext } from './table-context';

export interface Line {
  text: string;
  /** Absent for what happened at the table, outside the rules. */
  event?: GameEvent;
}

/** Words one step, for the log and for screen readers. */
export function useLines({
  wording,
  names,
}: Pick<TableContext, 'wording' | 'names'>): (entry: LogEntry) => Line[] {
  const t = useTranslations('notice');
  return useCallback(
    ({ events, notice }) => {
      const lines: Line[] = events.map((event) => ({ event, text: wording.event(event) }));
      if (!notice) return lines;
      const name = 'seat' in notice ? (names[notice.seat] ?? '') : '';
      const said = 'agrees' in notice && notice.agrees ? 'agree-end' : notice.type;
      return [...lines, { text: t(said, { name }) }];
    },
    [wording, names, t],
  );
}
