import { useEffect, useState } from 'react';
import { api, useMutation } from '../../data';
import type { TableContext } from './table-context';
import { REFUSAL_SHOWN_MS } from './use-moves';

/** The hint for the viewer's current decision. */
export function useHint({ table: { id, decisionId } }: TableContext) {
  const [askedFor, setAskedFor] = useState<string>();
  const { trigger, data, busy, errorText, reset } = useMutation((decisionId: string) => {
    setAskedFor(decisionId);
    return api('POST /api/tables/:id/hint', { params: { id }, body: { decisionId } });
  });

  // Like a refusal, an error is shown for a moment.
  useEffect(() => {
    const timer = errorText ? setTimeout(reset, REFUSAL_SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [errorText, reset]);

  const isCurrent = askedFor === decisionId;
  return {
    ask: () => decisionId && trigger(decisionId),
    busy,
    action: isCurrent ? data?.action : undefined,
    errorText: isCurrent ? errorText : undefined,
  };
}

export type HintState = ReturnType<typeof useHint>;
