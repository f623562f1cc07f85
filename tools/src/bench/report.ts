import { figure, table, withSection } from '../markdown';
import type { Finding, Measurement } from './measurement';

/** A Markdown table that also reads well in a terminal. */
export function describeFindings({ headings }: Measurement, findings: Finding[]): string {
  const rows = findings.map((finding) => {
    const { name, what, measured, yardstick, unit } = finding;
    const values = [measured, yardstick].map((value) =>
      value === undefined ? '' : `${figure(value)} ${unit}`,
    );
    return [`\`${name}\``, what, ...(headings ? values : []), describeRatio(finding)];
  });
  return table(['Name', 'What', ...(headings ?? []), 'Ratio'], rows);
}

/** The page, with `text` in place of what lay between the measurement's markers. */
export function withFindings(page: string, { name }: Measurement, text: string): string {
  return withSection(page, `bench:${name}`, text);
}

/** The `ratios` of `--json`. A finding that is compared with nothing gives its own figure. */
export function ratiosOf(findings: Finding[]): Record<string, number> {
  return Object.fromEntries(findings.map(({ name, ratio, measured }) => [name, ratio ?? measured]));
}

function describeRatio({ ratio, spread, target }: Finding): string {
  if (ratio === undefined) return '';
  const remarks = [
    spread && `rounds ${spread.map(figure).join('–')}`,
    target && `${ratio >= target ? 'target' : 'short of'} ${target}`,
  ].filter(Boolean);
  return remarks.length > 0 ? `${figure(ratio)} (${remarks.join('; ')})` : figure(ratio);
}
