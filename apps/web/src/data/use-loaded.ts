import type { Problem } from '@turnstone/contracts';
import { useCallback, useEffect, useState } from 'react';
import { connection } from './connection';
import { problemOf, useProblemText } from './use-attempt';

const RETRY_SECONDS = 3;
const PASSING = ['unreachable', 'unavailable', 'too-many-requests'];

/**
 * Asks whenever `load`, which must be memoised, changes, and again after trouble that will pass.
 * The last answer stays until the next, which is also asked for if someone in it deletes their account.
 */
export function useLoaded<Value>(load: () => Promise<Value>) {
  const problemText = useProblemText();
  const [{ value, problem }, setAnswer] = useState<{ value?: Value; problem?: Problem }>({});
  const [round, setRound] = useState(0);
  const reload = useCallback(() => setRound((last) => last + 1), []);

  useEffect(() => {
    let current = true;
    let retry: ReturnType<typeof setTimeout> | undefined;
    const fail = (problem: Problem) => {
      setAnswer(({ value }) => ({ value, problem }));
      if (!PASSING.includes(problem.code)) return;
      retry = setTimeout(reload, 1000 * Number(problem.params?.retryAfter ?? RETRY_SECONDS));
    };
    load().then(
      (value) => current && setAnswer({ value }),
      (error: unknown) => current && fail(problemOf(error)),
    );
    return () => {
      current = false;
      clearTimeout(retry);
    };
  }, [load, round, reload]);

  useEffect(
    () =>
      value === undefined
        ? undefined
        : connection().on('player:gone', ({ playerId }) => {
            if (JSON.stringify(value).includes(playerId)) reload();
          }),
    [value, reload],
  );

  return { value, problem, failure: problem && problemText(problem), reload };
}
