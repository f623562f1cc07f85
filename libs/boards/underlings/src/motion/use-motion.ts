import type { Event } from '@turnstone/underlings';
import { useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { animate } from './animations';
import { createUntold, type Untold } from './untold';

/** How much faster old motion runs each time that a newer step overtakes it. */
const HURRY = 2.5;

/**
 * Animates each step as it arrives. `animateOwn` is given the first event of the
 * viewer's own action, so that it plays on the click and not again when the server answers.
 */
export function useMotion(
  table: RefObject<Element | null>,
  stage: RefObject<Element | null>,
  step: { seq: number; events: Event[] },
): { animateOwn: (event: Event | undefined) => void; untold: Untold } {
  const [untold] = useState(createUntold);
  const shown = useRef(step.seq);
  const running = useRef<Animation[]>([]);
  const own = useRef<{ event: Event; played: boolean }>(undefined);

  useLayoutEffect(() => {
    const mine = own.current;
    let events: Event[] = [];
    if (step.seq !== shown.current) {
      const told = mine?.played && mine.event.type === step.events[0]?.type;
      events = step.events.slice(told ? 1 : 0);
      // After a jump, what is still in flight belongs to another position.
      if (step.events.length === 0) for (const animation of running.current) animation.cancel();
      shown.current = step.seq;
      own.current = undefined;
    } else if (mine && !mine.played) {
      events = [mine.event];
      mine.played = true;
    }

    if (events.length === 0 || !table.current || !stage.current) return;
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const behind = running.current.filter(({ playState }) => playState === 'running');
    if (!mine?.played || events[0] === mine.event) {
      for (const animation of behind) animation.playbackRate *= HURRY;
    }
    // The viewer's own action counts at once.
    const hold = events[0] === mine?.event ? undefined : untold.hold;
    running.current = [...behind, ...animate(table.current, stage.current, events, hold)];
  });

  function animateOwn(event: Event | undefined) {
    // Other events have no outcome on the table until the true view arrives.
    const foreseen = ['element-drawn', 'element-placed', 'handler-moved', 'handler-stayed'];
    own.current = event && foreseen.includes(event.type) ? { event, played: false } : undefined;
  }

  return { animateOwn, untold };
}
