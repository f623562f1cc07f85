import type { Hint } from '@turnstone/contracts';
import { useEffect, useState } from 'react';
import { api, useAttempt } from '../../data';
import type { TableContext } from './table-context';
import { REFUSAL_SHOWN_MS } from './use-moves';

/** The hint for the viewer's decision. It is gone once that decision is. */
export function useHint({ table: { id, decisionId } }: TableContext) {
  const { attempt, busy, errorText } = useAttempt();
  const [asked, setAsked] = useState<Partial<Hint> & { decisionId: string }>();

  const ask = () =>
    decisionId &&
    attempt(async () => {
      setAsked({ decisionId });
      const hint = await api('POST /api/tables/:id/hint', { params: { id }, body: { decisionId } });
      setAsked({ decisionId, ...hint });
    });
  // Like a refusal, an error is shown for a moment.
  useEffect(() => {
    const timer = errorText ? setTimeout(() => setAsked(undefined), REFUSAL_SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [errorText]);

  const isCurrent = asked?.decisionId === decisionId;
  return {
    ask,
    busy,
    action: isCurrent ? asked.action : undefined,
    errorText: isCurrent ? errorText : undefined,
  };
}

export type Hinting = ReturnType<typeof useHint>;
