import { describeMachine, figure, table, withSection } from '../markdown';
import type { Finding, Measurement } from './measurement';

/** A Markdown table that also reads well in a terminal, and the machine that it was measured on. */
export function describeFindings({ headings }: Measurement, findings: Finding[]): string {
  const rows = findings.map(({ name, what, measured, yardstick, unit, ratio, target }) => [
    `\`${name}\``,
    what,
    `${figure(measured)} ${unit}`,
    `${figure(yardstick)} ${unit}`,
    figure(ratio) + describeTarget(ratio, target),
  ]);
  return `${table(['Name', 'What', ...headings, 'Ratio'], rows)}\n\n${describeMachine()}`;
}

/** The page, with `text` in place of what lay between the measurement's markers. */
export function withFindings(page: string, { name }: Measurement, text: string): string {
  return withSection(page, `bench:${name}`, text);
}

function describeTarget(ratio: number, target: number | undefined): string {
  if (target === undefined) return '';
  return ratio >= target ? ` (target ${target})` : ` (short of ${target})`;
}
