export interface Finding {
  /** What was compared, and how much of it. */
  checked: string;
  faults: string[];
}
