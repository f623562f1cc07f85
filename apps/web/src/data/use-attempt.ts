import { ProblemError } from '@turnstone/client';
import { limits, type Problem } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import { useCallback, useEffect, useRef, useState } from 'react';
import { connection } from './connection';

export function problemOf(error: unknown): Problem {
  return error instanceof ProblemError ? error.problem : { code: 'unreachable', message: '' };
}

const keyOf = (code: string, params: Problem['params']) =>
  code === 'no-such-player' && params?.name ? 'no-such-name' : code;

/** Words the site's refusals in the reader's language. */
export function useProblemText(): (problem: Problem) => string {
  const t = useTranslations('problems');
  return useCallback(
    ({ code, params }) =>
      t(keyOf(t.has(code) ? code : 'internal-error', params), {
        nameLength: limits.nameLength,
        textLength: limits.textLength,
        ...limits.passwordLength,
        ...params,
      }),
    [t],
  );
}

/** Runs a request for a button or a form, one at a time, and keeps the reason if it fails. */
export function useAttempt() {
  const problemText = useProblemText();
  const [problem, setProblem] = useState<Problem>();
  const [busy, setBusy] = useState(false);
  const running = useRef(false);

  // That the server can't be reached is no longer true once it is back.
  const isCutOff = problem?.code === 'unreachable';
  useEffect(
    () => (isCutOff ? connection().on('connect', () => setProblem(undefined)) : undefined),
    [isCutOff],
  );

  const attempt = useCallback((work: () => Promise<unknown>) => {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setProblem(undefined);
    void work()
      .catch((error: unknown) => setProblem(problemOf(error)))
      .finally(() => {
        running.current = false;
        setBusy(false);
      });
  }, []);

  return { attempt, busy, errorText: problem && problemText(problem) };
}
