import { cutAndJoin, cutNewTable } from '@turnstone/client';
import type { Cut, TableRef } from '@turnstone/contracts';
import { api, site } from '../../data';
import { keepReceipt } from './receipts';

// The ways to take a seat. Each adds the player's seed to the deal, and saves the receipt.

export async function sitAtNewTable(create: (cut: Cut) => Promise<TableRef>): Promise<TableRef> {
  const { id, cut } = await cutNewTable(site, create);
  keepReceipt(id, cut);
  return { id };
}

export async function takeSeat(id: string, playerId: string, seat?: number): Promise<TableRef> {
  const receipt = await cutAndJoin(site, id, playerId, seat);
  if (receipt) keepReceipt(id, receipt.cut);
  return { id };
}

/** Someone else may have opened the rematch first, in which case it has a commitment of its own. */
export async function playAgain(finishedId: string, playerId: string): Promise<TableRef> {
  const { id, cut } = await cutNewTable(site, (cut) =>
    api('POST /api/tables/:id/again', { params: { id: finishedId }, body: { cut } }),
  );
  const { commitment } = await api('GET /api/tables/:id', { params: { id } });
  if (commitment === cut.commitment) keepReceipt(id, cut);
  return takeSeat(id, playerId);
}
