import type { RequestBody } from '@turnstone/contracts';
import { useRouter } from 'next/navigation';
import { useTransition } from 'react';
import { useSession } from '../account/session';
import { api } from '../site/server';
import { useAttempt } from '../site/use-attempt';

/** Creates a table and goes there. A visitor becomes a guest on the way. */
export function useOpenTable() {
  const router = useRouter();
  const { beSomeone } = useSession();
  const { attempt, busy, complaint } = useAttempt();
  const [leaving, startLeaving] = useTransition();

  const open = (body: RequestBody<'POST /api/tables'>, guestName?: string) => {
    if (leaving) return;
    attempt(async () => {
      await beSomeone(guestName);
      const { id } = await api('POST /api/tables', { body });
      startLeaving(() => router.push(`/t/${id}`));
    });
  };
  return { open, busy: busy || leaving, complaint };
}
