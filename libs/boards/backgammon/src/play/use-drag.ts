import { useRef, useState, type PointerEvent } from 'react';
import type { Position } from '../art/geometry';

/** A pointer that has gone this far is dragging, and not tapping. */
const DRAG_PX = 9;

/** A checker under a pointer that is down. It has a position once it is dragged. */
export interface Held {
  from: number;
  at: Position | undefined;
}

interface Handlers {
  /** The point whose checker a press here takes hold of, if any. */
  grab(at: Position): number | undefined;
  drop(from: number, at: Position): void;
}

export function positionOf(event: PointerEvent): Position {
  const { left, top } = event.currentTarget.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** Drags checkers by mouse, pen or finger. Taps are left to the click that follows them. */
export function useDrag(handlers: Handlers) {
  const [held, setHeld] = useState<Held>();
  const press = useRef<Position & { dragged: boolean }>(undefined);

  return {
    held,
    /** Where the press that led to a click began. Nothing for a key's click. */
    takePress: () => {
      const last = press.current;
      press.current = undefined;
      return last;
    },
    listeners: {
      onPointerDown: (event: PointerEvent) => {
        if (!event.isPrimary || event.button !== 0) return;
        press.current = { ...positionOf(event), dragged: false };
        const from = handlers.grab(press.current);
        setHeld(from === undefined ? undefined : { from, at: undefined });
      },
      onPointerMove: (event: PointerEvent) => {
        const start = press.current;
        if (!held || !start || !event.isPrimary) return;
        const at = positionOf(event);
        if (!start.dragged && Math.hypot(at.x - start.x, at.y - start.y) < DRAG_PX) return;
        if (!start.dragged) event.currentTarget.setPointerCapture(event.pointerId);
        start.dragged = true;
        setHeld({ ...held, at });
      },
      onPointerUp: (event: PointerEvent) => {
        if (!event.isPrimary) return;
        if (held && press.current?.dragged) handlers.drop(held.from, positionOf(event));
        setHeld(undefined);
      },
      onPointerCancel: () => setHeld(undefined),
      onPointerLeave: () => setHeld(undefined),
    },
  };
}
