import type { Browser } from '@playwright/test';
import { at, type Game } from '@turnstone/engine';
import type { Server } from '../harness/server';
import { figure, table } from '../markdown';

export interface Figure {
  what: string;
  value: number;
  budget: number;
  unit?: string;
  /** Is printed if the budget is exceeded. */
  culprits?: string[];
}

/** The figures of one page, or of one state of the server. The rows of a part have the same ones. */
export interface Row {
  subject: string;
  figures: Figure[];
}

export interface Setting {
  browser: Browser;
  server: Server;
  games: readonly Game[];
  runs: number;
}

export interface Part {
  name: string;
  /** Heads the column of subjects. */
  heading: string;
  measure(setting: Setting): AsyncGenerator<Row>;
}

export const isWithin = ({ value, budget }: Figure) => value <= budget;

const amount = (value: number, unit?: string) => [figure(value), unit].join(' ').trim();

export function describeRow({ subject, figures }: Row): string {
  const lines = figures.flatMap((each) => {
    const { what, value, budget, unit, culprits = [] } = each;
    const line = `${what}: ${amount(value, unit)} (budget ${amount(budget, unit)})`;
    if (isWithin(each)) return `  ok   ${line}`;
    return [`  OVER ${line}`, ...[...new Set(culprits)].slice(0, 12).map((one) => `       ${one}`)];
  });
  return [subject, ...lines].join('\n');
}

export function tableOf({ heading }: Part, rows: Row[]): string {
  const columns = at(rows, 0).figures;
  const cell = (each: Figure) => amount(each.value, each.unit) + (isWithin(each) ? '' : ', over');
  return table(
    [heading, ...columns.map(({ what }) => what)],
    [
      ['Budget', ...columns.map(({ budget, unit }) => amount(budget, unit))],
      ...rows.map(({ subject, figures }) => [subject, ...figures.map(cell)]),
    ],
  );
}
