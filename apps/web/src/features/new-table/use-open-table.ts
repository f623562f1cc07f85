import type { RequestBody } from '@turnstone/contracts';
import { api, useSession } from '../../data';
import { sitAtNewTable } from '../fair-deal';
import { useGoToTable } from './use-go-to-table';

type Request = RequestBody<'POST /api/tables'>;

/** Creates a table and goes there. A visitor becomes a guest on the way. */
export function useOpenTable() {
  const { ensureUser } = useSession();
  const { go, ...progress } = useGoToTable();
  /**
   * With `if free`, a guest whose name is refused gets a random one: a hot-seat name may be taken
   * on the site.
   */
  const open = (body: Request, guestName?: string, only?: 'if free') =>
    go(async () => {
      await (only ? ensureUser(guestName).catch(() => ensureUser()) : ensureUser(guestName));
      return sitAtNewTable((cut) => api('POST /api/tables', { body: { ...body, cut } }));
    });
  return { open, ...progress };
}
