import type { TableRef } from '@turnstone/contracts';
import { useRouter } from 'next/navigation';
import { useTransition } from 'react';
import { useAttempt } from '../../data';

/** Goes to the table that a request gives. It stays busy until that page is there. */
export function useGoToTable() {
  const router = useRouter();
  const { attempt, busy, errorText } = useAttempt();
  const [leaving, startLeaving] = useTransition();

  const go = (request: () => Promise<TableRef>) => {
    if (leaving) return;
    attempt(async () => {
      const { id } = await request();
      startLeaving(() => router.push(`/t/${id}`));
    });
  };
  return { go, busy: busy || leaving, errorText };
}
