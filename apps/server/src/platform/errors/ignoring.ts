import { Refused, type ProblemCode } from '@turnstone/contracts';

/** For a promise's `catch`: these refusals are expected, and any other error is thrown on. */
export function ignoring(...codes: ProblemCode[]): (error: unknown) => undefined {
  return (error) => {
    if (error instanceof Refused && codes.some((code) => code === error.problem.code)) return;
    throw error;
  };
}
