/** One comparison or, with no `yardstick` and `ratio`, a figure that stands alone. */
export interface Finding {
  /** Its key among the `ratios` of `--json`. */
  name: string;
  what: string;
  /** How many times better `measured` is than `yardstick`, so higher is always better. */
  ratio?: number;
  /** The least and the greatest ratio of a single round. */
  spread?: [number, number];
  /** The least ratio that we aim for. A miss is reported, and fails nothing. */
  target?: number;
  measured: number;
  yardstick?: number;
  unit: string;
}

/** Findings, with the figures that they were drawn from. */
export interface Study {
  findings: Finding[];
  /** Markdown. */
  details: string;
  /** `file` is where `--write` puts it, beside the page. */
  chart?: { file: string; description: string; svg: string };
}

/** Comparisons that share one set-up. */
export interface Measurement {
  name: string;
  /** What to call the `measured` and `yardstick` of its findings, unless its details have them. */
  headings?: [measured: string, yardstick: string];
  take(): Promise<Finding[] | Study>;
}
