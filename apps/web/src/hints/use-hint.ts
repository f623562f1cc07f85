import type { Hint } from '@turnstone/contracts';
import { useState } from 'react';
import { api } from '../site/server';
import { useAttempt } from '../site/use-attempt';
import type { Sitting } from '../table/sitting';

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
  const isCurrent = asked?.decisionId === decisionId;
  return {
    ask,
    busy,
    action: isCurrent ? asked.action : undefined,
    complaint: isCurrent ? complaint : undefined,
  };
}

export type Hinting = ReturnType<typeof useHint>;
