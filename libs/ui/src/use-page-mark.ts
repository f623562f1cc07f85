import { useLayoutEffect } from 'react';

const holders = new Map<string, number>();

/**
 * Gives `<html>` the attribute `data-NAME` while the component is mounted. A `:has()` so high up would
 * do the same, but have the browser restyle the whole page at every change in it.
 */
export function usePageMark(name: string | undefined): void {
  useLayoutEffect(() => {
    if (!name) return;
    const count = (change: number) => {
      const held = (holders.get(name) ?? 0) + change;
      holders.set(name, held);
      document.documentElement.toggleAttribute(`data-${name}`, held > 0);
    };
    count(1);
    return () => count(-1);
  }, [name]);
}
