import { at } from '@turnstone/engine';
import { arch, cpus, platform } from 'node:os';
import type { Finding, Measurement } from './measurement';

const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** A Markdown table that also reads well in a terminal, and the machine that it was taken on. */
export function describeFindings({ headings }: Measurement, findings: Finding[]): string {
  const rows = findings.map(({ name, what, measured, yardstick, unit, ratio, target }) => [
    `\`${name}\``,
    what,
    `${figure.format(measured)} ${unit}`,
    `${figure.format(yardstick)} ${unit}`,
    figure.format(ratio) + describeTarget(ratio, target),
  ]);
  return `${table(['Name', 'What', ...headings, 'Ratio'], rows)}\n\n${describeMachine()}`;
}

/** The page, with `text` in place of what lay between the measurement's markers. */
export function withFindings(page: string, { name }: Measurement, text: string): string {
  const [opening, closing] = [`<!-- bench:${name} -->`, `<!-- /bench:${name} -->`];
  const [start, end] = [page.indexOf(opening), page.indexOf(closing)];
  if (start < 0 || end < start) throw new Error(`The page needs ${opening} and ${closing}`);
  return `${page.slice(0, start)}${opening}\n\n${text}\n\n${page.slice(end)}`;
}

function describeTarget(ratio: number, target: number | undefined): string {
  if (target === undefined) return '';
  return ratio >= target ? ` (target ${target})` : ` (short of ${target})`;
}

function table(headings: string[], rows: string[][]): string {
  const widths = headings.map((heading, column) =>
    Math.max(heading.length, ...rows.map((row) => at(row, column).length)),
  );
  return [headings, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(at(widths, column))).join(' | ')} |`)
    .join('\n');
}

function describeMachine(): string {
  const cores = cpus();
  const processor = `${cores.length} × ${cores[0]?.model ?? 'unknown'}`;
  return `Taken on ${processor} (${platform()} ${arch()}) with Node ${process.versions.node}.`;
}
