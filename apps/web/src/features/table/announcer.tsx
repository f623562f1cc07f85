import { useEffect, useEffectEvent, useRef } from 'react';
import type { TableContext } from './table-context';
import { useLines } from './use-lines';

const KEPT = 12;

/**
 * Reads each new step to a screen reader, once. Its lines are written by hand and never touched
 * again, since rendering them afresh, in another language or for another seat, would repeat them.
 */
export function Announcer({ context, hushed }: { context: TableContext; hushed: boolean }) {
  const { table, log, wording } = context;
  const linesOf = useLines(context);
  const region = useRef<HTMLDivElement>(null);
  const told = useRef({ seq: table.seq, decisionId: '' });

  const announce = useEffectEvent(() => {
    const { seq, decisionId } = told.current;
    const news = log
      .filter((entry) => entry.seq > seq)
      .flatMap(linesOf)
      .map(({ text }) => text);
    if (table.view && table.decisionId && table.decisionId !== decisionId)
      news.push(wording.prompt(table.view));
    told.current = { seq: table.seq, decisionId: table.decisionId ?? decisionId };
    if (news.length === 0 || !region.current) return;

    region.current.append(
      Object.assign(document.createElement('p'), { textContent: news.join(' ') }),
    );
    if (region.current.childElementCount > KEPT) region.current.firstElementChild?.remove();
  });

  // What one seat was told is not for whoever looks next.
  useEffect(() => region.current?.replaceChildren(), [table.viewer]);
  useEffect(() => {
    if (hushed) region.current?.replaceChildren();
    else announce();
  }, [table.seq, table.decisionId, hushed]);

  return <div ref={region} className="visually-hidden" aria-live="polite" data-announcer />;
}
