import type { RequestBody } from '@turnstone/contracts';
import { useSession } from '../account/session';
import { sitAtNewTable } from '../fair-deal/cutting';
import { api } from '../site/server';
import { useGoToTable } from './use-go-to-table';

/** Creates a table and goes there. A visitor becomes a guest on the way. */
export function useOpenTable() {
  const { beSomeone } = useSession();
  const { go, ...progress } = useGoToTable();
  /** A name at a shared device need not be free on the site, so its guest may have to take another. */
  const open = (body: RequestBody<'POST /api/tables'>, guestName?: string, only?: 'if free') =>
    go(async () => {
      await (only ? beSomeone(guestName).catch(() => beSomeone()) : beSomeone(guestName));
      return sitAtNewTable((cut) => api('POST /api/tables', { body: { ...body, cut } }));
    });
  return { open, ...progress };
}
