import { ProblemError } from '@turnstone/client';
import { limits, type Problem } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';

/** Any error but a refusal by the server counts as `unreachable`. */
export function problemOf(error: unknown): Problem {
  return error instanceof ProblemError ? error.problem : { code: 'unreachable', message: '' };
}

const keyOf = (code: string, params: Problem['params']) =>
  code === 'no-such-player' && params?.name ? 'no-such-name' : code;

/** Translates a problem into the reader's language. */
export function useProblemText(): (problem: Problem) => string {
  const t = useTranslations('problems');
  return ({ code, params }) =>
    t(keyOf(t.has(code) ? code : 'internal-error', params), {
      nameLength: limits.nameLength,
      textLength: limits.textLength,
      ...limits.passwordLength,
      ...params,
    });
}

/** The problem and the message for a request's error, if it has one. */
export function useRequestError(error: unknown) {
  const problemText = useProblemText();
  const problem = error ? problemOf(error) : undefined;
  return { problem, errorText: problem && problemText(problem) };
}
