import type { RequestBody } from '@turnstone/contracts';
import { useSession } from '../account/session';
import { sitAtNewTable } from '../fair-deal/cutting';
import { api } from '../site/server';
import { useGoToTable } from './use-go-to-table';

/** Creates a table and goes there. A visitor becomes a guest on the way. */
export function useOpenTable() {
  const { beSomeone } = useSession();
  const { go, ...progress } = useGoToTable();
  const open = (body: RequestBody<'POST /api/tables'>, guestName?: string) =>
    go(() =>
      beSomeone(guestName).then(() =>
        sitAtNewTable((cut) => api('POST /api/tables', { body: { ...body, cut } })),
      ),
    );
  return { open, ...progress };
}
