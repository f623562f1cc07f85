import type { Problem } from '@turnstone/contracts';
import { useCallback, useEffect, useState } from 'react';
import { problemOf } from './use-attempt';

/** Asks whenever `load`, which must be memoised, changes. The last answer stays until the next. */
export function useLoaded<Value>(load: () => Promise<Value>) {
  const [answer, setAnswer] = useState<{ value?: Value; problem?: Problem }>({});
  const [round, setRound] = useState(0);

  useEffect(() => {
    let current = true;
    load().then(
      (value) => current && setAnswer({ value }),
      (error: unknown) =>
        current && setAnswer(({ value }) => ({ value, problem: problemOf(error) })),
    );
    return () => void (current = false);
  }, [load, round]);

  return { ...answer, reload: useCallback(() => setRound((last) => last + 1), []) };
}
