import type { Hint } from '@turnstone/contracts';
import { useEffect, useState } from 'react';
import { api } from '../site/server';
import { useAttempt } from '../site/use-attempt';
import type { Sitting } from '../table/sitting';
import { REFUSAL_SHOWN_MS } from '../table/use-moves';

/** The hint for the viewer's decision. It is gone once that decision is. */
export function useHint({ table: { id, decisionId } }: Sitting) {
  const { attempt, busy, complaint } = useAttempt();
  const [asked, setAsked] = useState<Partial<Hint> & { decisionId: string }>();

  const ask = () =>
    decisionId &&
    attempt(async () => {
      setAsked({ decisionId });
      const hint = await api('POST /api/tables/:id/hint', { params: { id }, body: { decisionId } });
      setAsked({ decisionId, ...hint });
    });
  // Like a refusal, a complaint is shown for a moment.
  useEffect(() => {
    const timer = complaint ? setTimeout(() => setAsked(undefined), REFUSAL_SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [complaint]);

  const isCurrent = asked?.decisionId === decisionId;
  return {
    ask,
    busy,
    action: isCurrent ? asked.action : undefined,
    complaint: isCurrent ? complaint : undefined,
  };
}

export type Hinting = ReturnType<typeof useHint>;
