import type { LogEntry } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import { useCallback } from 'react';
import type { GameEvent, TableContext } from './table-context';

export interface Line {
  text: string;
  /** Absent for a notice from the table, such as a resignation. */
  event?: GameEvent;
}

/** Turns a step into lines of text, for the log and for screen readers. */
export function useLines({
  wording,
  names,
}: Pick<TableContext, 'wording' | 'names'>): (entry: LogEntry) => Line[] {
  const t = useTranslations('notice');
  return useCallback(
    ({ events, notice, byOrder }) => {
      const lines: Line[] = events.map((event) => ({ event, text: wording.event(event) }));
      if (byOrder !== undefined && lines[0]) lines[0].text = t('byOrder', { text: lines[0].text });
      if (!notice) return lines;
      const name = 'seat' in notice ? (names[notice.seat] ?? '') : '';
      const key = 'agrees' in notice && notice.agrees ? 'agree-end' : notice.type;
      return [...lines, { text: t(key, { name }) }];
    },
    [wording, names, t],
  );
}
