/** The least equity that a decision must lose to get each grade, the worst first. */
const GRADES = [
  ['blunder', 0.16],
  ['mistake', 0.08],
  ['inaccuracy', 0.04],
] as const;

/** Nothing for a loss that is too small to point out. */
export function gradeOf(equity: number) {
  return GRADES.find(([, least]) => equity >= least)?.[0];
}
