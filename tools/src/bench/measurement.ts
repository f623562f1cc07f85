import { at } from '@turnstone/engine';

/** One comparison. */
export interface Finding {
  /** Its key among the `ratios` of `--json`. */
  name: string;
  what: string;
  /** How many times better `measured` is than `yardstick`, so higher is always better. */
  ratio: number;
  /** The least ratio that we accept. */
  target?: number;
  measured: number;
  yardstick: number;
  unit: string;
}

/** Findings, with the figures that they were drawn from. */
export interface Study {
  findings: Finding[];
  /** Markdown. */
  details: string;
  /** `file` is where `--write` puts it, beside the page. */
  chart: { file: string; description: string; svg: string };
}

/** Comparisons that share one set-up. */
export interface Measurement {
  name: string;
  /** What to call the `measured` and `yardstick` of its findings. */
  headings: [measured: string, yardstick: string];
  take(): Promise<Finding[] | Study>;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return (at(sorted, Math.floor(middle)) + at(sorted, Math.ceil(middle))) / 2;
}
