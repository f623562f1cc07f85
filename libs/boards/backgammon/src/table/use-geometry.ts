import type { Seat } from '@turnstone/engine';
import { useLayoutEffect, useMemo, useRef, useState } from 'react';
import { geometryOf } from '../art/geometry';
import type { Settings } from './use-settings';

/** Fits the board into the element that is given `stage`. */
export function useGeometry(near: Seat, { clockwise, standsUp }: Settings) {
  const stage = useRef<HTMLDivElement>(null);
  // It is measured before anything is painted.
  const [width, setWidth] = useState(900);
  const [height, setHeight] = useState(640);

  useLayoutEffect(() => {
    const element = stage.current;
    if (!element) return;
    const measure = () => {
      if (element.clientWidth === 0 || element.clientHeight === 0) return;
      setWidth(element.clientWidth);
      setHeight(element.clientHeight);
    };
    measure();
    const resizing = new ResizeObserver(measure);
    resizing.observe(element);
    return () => resizing.disconnect();
  }, []);

  const geometry = useMemo(
    () => geometryOf({ width, height }, { near, clockwise, upright: standsUp && height > width }),
    [width, height, near, clockwise, standsUp],
  );
  return { stage, geometry };
}
