import type { LiveTable } from '@turnstone/client';
import type { Problem } from '@turnstone/contracts';
import { useEffect, useState } from 'react';
import { problemOf } from '../../data';
import type { TableContext } from './table-context';

export const REFUSAL_SHOWN_MS = 6000;

export interface Refused {
  /** Differs for each refusal, so that a repeated message is announced again. */
  id: number;
  problem: Problem;
}

/** Sends the viewer's moves and commands. A move shows at once, and is rolled back if refused. */
export function useMoves({ live, table, kit }: TableContext) {
  const [optimistic, setOptimistic] = useState<{ decisionId: string; view: object }>();
  const [refused, setRefused] = useState<Refused>();

  useEffect(() => {
    const timer = refused && setTimeout(() => setRefused(undefined), REFUSAL_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refused]);

  const send = (request: Promise<void> | undefined) => {
    setRefused(undefined);
    request?.catch((error: unknown) => setRefused({ id: Date.now(), problem: problemOf(error) }));
  };

  const { decisionId } = table;
  const act = (action: { type: string }) => {
    if (!live || !decisionId || !table.view) return;
    const expected = { decisionId, view: kit.foresee(table.view, action) };
    const forget = () => setOptimistic((current) => (current === expected ? undefined : current));
    setOptimistic(expected);
    send(live.move(action, decisionId).finally(forget));
  };

  const pending = optimistic?.decisionId === decisionId ? optimistic : undefined;
  return {
    view: pending?.view ?? table.view,
    canAct: decisionId !== null && !pending && !table.course.paused && !table.orders?.due,
    sending: pending !== undefined,
    act,
    command: (...command: Parameters<LiveTable['command']>) => send(live?.command(...command)),
    changeOrders: (change: Parameters<LiveTable['changeOrders']>[0]) =>
      send(live?.changeOrders(change)),
    refused,
  };
}

export type Moves = ReturnType<typeof useMoves>;
export type SendCommand = Moves['command'];
