import { ProblemError } from '@turnstone/client';

/** How a request fared: "ok", or its refusal, as "409 stale-decision" or, by socket, the code. */
export async function verdictOn(request: Promise<unknown>): Promise<string> {
  try {
    await request;
    return 'ok';
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    return [error.status, error.problem.code].join(' ').trim();
  }
}

/** How requests that raced each other fared, sorted, since any of them may win. */
export async function verdictsOn(requests: Promise<unknown>[]): Promise<string[]> {
  return (await Promise.all(requests.map(verdictOn))).sort();
}
