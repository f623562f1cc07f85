import { LiveTable, tableIsGone } from '@turnstone/client';
import type { Problem, Seek } from '@turnstone/contracts';
import { useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';
import { api, connection, problemOf, useProblemText } from '../../data';
import { takeSeat } from '../fair-deal';

const ASK_EVERY_MS = 1500;

/**
 * Searches for a match while mounted, and goes to the table once its game starts. If another
 * player fails to join, the search goes on.
 */
export function useSeek(seek: Seek, playerId: string) {
  const router = useRouter();
  const problemText = useProblemText();
  const [state, setState] = useState<{ found?: true; offerBots?: boolean; problem?: Problem }>({});

  useEffect(() => {
    let [timer, stopped]: [ReturnType<typeof setTimeout>?, boolean?] = [];
    let stopWaiting: (() => void) | undefined;

    /**
     * Resolves with true when the game starts, or false if its table closes or the search stops.
     */
    const starts = async (id: string) => {
      const live = new LiveTable(connection(), id);
      const outcome = await Promise.race([
        live.until(
          ({ table, problem }) => (table && table.status !== 'open') || tableIsGone(problem),
        ),
        new Promise<void>((resolve) => (stopped ? resolve() : (stopWaiting = resolve))),
      ]);
      live.close();
      if (!outcome) await api('POST /api/tables/:id/leave', { params: { id } });
      return outcome?.table !== undefined;
    };

    const ask = async () => {
      try {
        const { tableId, offerBots } = await api('PUT /api/me/seek', { body: seek });
        if (stopped) return;
        if (tableId) {
          setState({ found: true });
          await takeSeat(tableId, playerId);
          if (await starts(tableId)) {
            router.push(`/t/${tableId}`);
            return;
          }
        }
        setState({ offerBots });
      } catch (error) {
        const problem = problemOf(error);
        setState(({ offerBots }) => ({ offerBots, ...(!tableIsGone(problem) && { problem }) }));
      }
      if (!stopped) timer = setTimeout(() => void (asking = ask()), ASK_EVERY_MS);
    };
    let asking = ask();
    return () => {
      stopped = true;
      stopWaiting?.();
      clearTimeout(timer);
      // If this fails, the seek expires on the server.
      asking.then(() => api('DELETE /api/me/seek')).catch(() => undefined);
    };
  }, [seek, playerId, router]);

  return { ...state, errorText: state.problem && problemText(state.problem) };
}
