import type { Problem, Seek } from '@turnstone/contracts';
import { useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';
import { takeSeat } from '../fair-deal/cutting';
import { api } from '../site/server';
import { problemOf, useProblemText } from '../site/use-attempt';

const ASK_EVERY_MS = 1500;

/** Looks for a match for as long as its component is there, and then goes to the table. */
export function useSeek(seek: Seek, playerId: string) {
  const router = useRouter();
  const problemText = useProblemText();
  const [state, setState] = useState<{ offerBots?: boolean; problem?: Problem }>({});

  useEffect(() => {
    let [timer, stopped]: [ReturnType<typeof setTimeout>?, boolean?] = [];
    const ask = async () => {
      try {
        const { tableId, offerBots } = await api('PUT /api/me/seek', { body: seek });
        if (stopped) return;
        if (tableId) {
          router.push(`/t/${(await takeSeat(tableId, playerId)).id}`);
          return;
        }
        setState({ offerBots });
      } catch (error) {
        setState((known) => ({ ...known, problem: problemOf(error) }));
      }
      if (!stopped) timer = setTimeout(() => void (asking = ask()), ASK_EVERY_MS);
    };
    let asking = ask();
    return () => {
      stopped = true;
      clearTimeout(timer);
      // If this fails, the seek runs out by itself.
      asking.then(() => api('DELETE /api/me/seek')).catch(() => undefined);
    };
  }, [seek, playerId, router]);

  return { offerBots: state.offerBots, complaint: state.problem && problemText(state.problem) };
}
