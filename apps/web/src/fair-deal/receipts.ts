import type { Cut } from '@turnstone/contracts';

// What this browser saw of a deal before its game. Without storage it has nothing to check later.

const keyOf = (tableId: string) => `cut ${tableId}`;

export function keepReceipt(tableId: string, cut: Cut | undefined): void {
  try {
    if (cut) localStorage.setItem(keyOf(tableId), JSON.stringify(cut));
    else localStorage.removeItem(keyOf(tableId));
  } catch {
    // Storage is full or forbidden.
  }
}

export function receiptOf(tableId: string): Cut | undefined {
  try {
    return (JSON.parse(localStorage.getItem(keyOf(tableId)) ?? 'null') as Cut | null) ?? undefined;
  } catch {
    return undefined;
  }
}
