import type { Table } from '@turnstone/contracts';
import { useEffect } from 'react';
import { api, usePreferences } from '../../data';

/** Has the bots keep the pace that this device prefers, where the viewer plays against bots alone. */
export function usePace({ id, pace: current, result }: Table): void {
  const { pace } = usePreferences();
  const applies = current !== undefined && !result;
  useEffect(() => {
    if (!applies || !pace) return;
    // If this fails the bots keep their pace, and the next visit sends it again.
    api('PUT /api/tables/:id/pace', { params: { id }, body: { pace } }).catch(() => undefined);
  }, [id, applies, pace]);
}
