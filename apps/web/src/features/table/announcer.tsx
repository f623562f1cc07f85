import { frontDialog } from '@turnstone/ui';
import { useEffect, useEffectEvent, useRef } from 'react';
import type { TableContext } from './table-context';
import { useLines } from './use-lines';

const MAX_LINES = 12;

const regionInDialog = () => frontDialog()?.querySelector('[data-live-region]');

/**
 * Reads each new step to a screen reader, once. Lines are appended outside React, since re-
 * rendering them in another language or for another seat would announce them again.
 */
export function Announcer({ context, muted }: { context: TableContext; muted: boolean }) {
  const { table, log, wording } = context;
  const linesOf = useLines(context);
  const region = useRef<HTMLDivElement>(null);
  const announced = useRef({ seq: table.seq, decisionId: '' });

  const announce = useEffectEvent(() => {
    const { seq, decisionId } = announced.current;
    const lines = log
      .filter((entry) => entry.seq > seq)
      .flatMap(linesOf)
      .map(({ text }) => text);
    if (table.view && table.decisionId && table.decisionId !== decisionId)
      lines.push(wording.prompt(table.view));
    announced.current = { seq: table.seq, decisionId: table.decisionId ?? decisionId };
    const heard = regionInDialog() ?? region.current;
    if (lines.length === 0 || !heard) return;

    heard.append(Object.assign(document.createElement('p'), { textContent: lines.join(' ') }));
    if (heard.childElementCount > MAX_LINES) heard.firstElementChild?.remove();
  });

  const clear = useEffectEvent(() => {
    region.current?.replaceChildren();
    regionInDialog()?.replaceChildren();
  });

  // On a shared device, the next player must not see the last one's announcements.
  useEffect(() => clear(), [table.viewer]);
  useEffect(() => {
    if (muted) clear();
    else announce();
  }, [table.seq, table.decisionId, muted]);

  return <div ref={region} className="visually-hidden" aria-live="polite" data-announcer />;
}
