import type { Seat } from '@turnstone/engine';
import { useLayoutEffect, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { geometryOf, type Size } from '../art/geometry';
import type { Settings } from './use-settings';

export const USUAL_ROOMS = {
  wide: { width: 1000, height: 640 },
  short: { width: 344, height: 408 },
  tall: { width: 374, height: 560 },
};

export function geometryIn(room: Size, near: Seat, { clockwise, standsUp }: Settings) {
  return geometryOf(room, { near, clockwise, upright: standsUp && room.height > room.width });
}

/** Fits the board into the element that is given `stage`, which the server can't measure. */
export function useGeometry(near: Seat, settings: Settings) {
  const stage = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Size>();

  useLayoutEffect(() => {
    const element = stage.current;
    if (!element) return;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = element;
      if (width === 0 || height === 0) return;
      setRoom((was) => (was?.width === width && was.height === height ? was : { width, height }));
    };
    measure();
    // React would otherwise draw it later, and until then the old board would cover its neighbours.
    const resizing = new ResizeObserver(() => flushSync(measure));
    resizing.observe(element);
    return () => resizing.disconnect();
  }, []);

  const geometry = useMemo(
    () => geometryIn(room ?? USUAL_ROOMS.wide, near, settings),
    [room, near, settings],
  );
  return { stage, geometry };
}
