import { at } from '@turnstone/engine';
import { arch, cpus, platform } from 'node:os';

const threeDigits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export const figure = (value: number): string => threeDigits.format(value);

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** Laid out as Prettier would, which also reads well in a terminal. */
export function table(headings: string[], rows: string[][]): string {
  const widths = headings.map((heading, column) =>
    Math.max(3, heading.length, ...rows.map((row) => at(row, column).length)),
  );
  return [headings, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(at(widths, column))).join(' | ')} |`)
    .join('\n');
}

/** The page, with `text` in place of what lay between a pair of markers. */
export function withSection(page: string, marker: string, text: string): string {
  const [opening, closing] = [`<!-- ${marker} -->`, `<!-- /${marker} -->`];
  const [start, end] = [page.indexOf(opening), page.indexOf(closing)];
  if (start < 0 || end < start) throw new Error(`The page needs ${opening} and ${closing}`);
  return `${page.slice(0, start)}${opening}\n\n${text}\n\n${page.slice(end)}`;
}

export function describeMachine(): string {
  const cores = cpus();
  const processor = `${cores.length} × ${cores[0]?.model ?? 'unknown'}`;
  return `Taken on ${processor} (${platform()} ${arch()}) with Node ${process.versions.node}.`;
}

/** Where the tools write their figures. */
export const PAGE = 'docs/performance.md';
