import { useEffect, useEffectEvent } from 'react';

// An open dialog adds an entry to the history, so that Back closes it and stays on the page. Closing
// it otherwise leaves that entry, since going back by script would race with a link in the dialog.
// The next dialog uses it again, and Back with none open passes through it.

/** The close function of each open dialog, the topmost last. */
const closers: (() => void)[] = [];

const entry = () => (history.state ?? {}) as { dialog?: 'under' | 'over' };

function addEntry(): void {
  const own = entry();
  if (own.dialog === 'over') return;
  history.replaceState({ ...own, dialog: 'under' }, '');
  history.pushState({ ...own, dialog: 'over' }, '');
}

function onTraversal(): void {
  const { dialog, ...rest } = entry();
  if (dialog !== 'under') return;
  // Only once, so that Forward can pass here later.
  history.replaceState(rest, '');
  const close = closers.at(-1);
  if (!close) {
    history.back();
    return;
  }
  // Restore the entry, for a dialog that stays open or one beneath it.
  addEntry();
  close();
}

if (typeof window !== 'undefined') addEventListener('popstate', onTraversal);

/** Makes the browser's Back button call `close` while the component is mounted. */
export function useBackToClose(close: () => void): void {
  const closeNow = useEffectEvent(close);
  useEffect(() => {
    const closer = () => closeNow();
    closers.push(closer);
    addEntry();
    return () => void closers.splice(closers.indexOf(closer), 1);
  }, []);
}
