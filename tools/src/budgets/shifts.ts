import type { Figure } from './figures';

interface Shift extends PerformanceEntry {
  value: number;
  sources: { node: Element | Text | null }[];
}

/** Runs in a page: every layout shift since it was opened. */
export function shiftsSoFar(): { value: number; moved: string[] }[] {
  const observer = new PerformanceObserver(() => undefined);
  observer.observe({ type: 'layout-shift', buffered: true });
  return (observer.takeRecords() as Shift[]).map(({ value, sources, startTime }) => ({
    value,
    moved: sources.map(({ node }) => {
      const element = node instanceof Element ? node : node?.parentElement;
      const words = [
        element?.tagName,
        element?.getAttribute('class'),
        node?.textContent.slice(0, 30),
      ];
      return `moved at ${Math.round(startTime)} ms: ${words.join(' ')}`;
    }),
  }));
}

export function layoutShift(shifts: ReturnType<typeof shiftsSoFar>): Figure {
  const value = shifts.reduce((total, shift) => total + shift.value, 0);
  return { what: 'Layout shift', value, budget: 0, culprits: shifts.flatMap(({ moved }) => moved) };
}
