import type { TableRef } from '@turnstone/contracts';
import { useRouter } from 'next/navigation';
import { useTransition } from 'react';
import { useMutation } from '../../data';

/** Navigates to the table that a request returns, and stays busy until that page has loaded. */
export function useGoToTable() {
  const router = useRouter();
  const [navigating, startNavigation] = useTransition();
  const { trigger, busy, errorText } = useMutation(async (request: () => Promise<TableRef>) => {
    const { id } = await request();
    startNavigation(() => router.push(`/t/${id}`));
  });
  const go: typeof trigger = (request) => {
    if (!navigating) trigger(request);
  };
  return { go, busy: busy || navigating, errorText };
}
