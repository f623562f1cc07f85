import type { Dice } from '@turnstone/backgammon';
import type { Seat } from '@turnstone/engine';
import { useEffect, useState } from 'react';
import type { Props } from './props';

const SHOWN_MS = 3000;
const MOST = 2;

/** A throw that had no legal play, or a word to the player. */
export type Notice = { seat: Seat; dice: Dice } | { text: string };

/** What is shown over the board for a moment. The game may be several steps on by its end. */
export function useNotices({ seq, events }: Props['step']) {
  const [notices, setNotices] = useState<Notice[]>([]);
  const [heard, setHeard] = useState(seq);
  const [said, setSaid] = useState({ text: '', times: 0 });

  if (heard !== seq) {
    setHeard(seq);
    const blocked = events.flatMap((event) =>
      event.type === 'rolled' && event.blocked ? event : [],
    );
    if (events.length === 0) setNotices([]);
    else if (blocked.length > 0) setNotices([...notices, ...blocked].slice(-MOST));
  }

  useEffect(() => {
    const timer = notices.length > 0 ? setTimeout(() => setNotices([]), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [notices]);

  function say(text: string, shown = false) {
    setSaid({ text, times: said.times + 1 });
    if (shown) setNotices([{ text }]);
    else if (notices.some((notice) => 'text' in notice)) setNotices([]);
  }

  return { notices, said, say };
}
