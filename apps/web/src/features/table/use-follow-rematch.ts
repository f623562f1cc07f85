import { LiveTable } from '@turnstone/client';
import { useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { connection } from '../../data';

/** Takes a TV to a rematch once that has started. One that is declined leaves the result on screen. */
export function useFollowRematch(rematchId: string | undefined): void {
  const router = useRouter();
  useEffect(() => {
    if (!rematchId) return;
    const live = new LiveTable(connection(), rematchId, 'onlooker');
    void live.until(({ table }) => table?.course).then(() => router.replace(`/t/${rematchId}/tv`));
    return () => live.close();
  }, [rematchId, router]);
}
