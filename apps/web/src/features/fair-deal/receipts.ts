import type { Cut } from '@turnstone/contracts';

// A receipt is the commitment that this browser saw before a game, and the seed that it sent.

const PREFIX = 'cut ';
const keyOf = (tableId: string) => PREFIX + tableId;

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

/**
 * Finds the receipt for an imported game, which has no table id. It matches by seed too, so that a
 * changed commitment is detected.
 */
export function receiptAmong(commitment: string, seeds: string[]): Cut | undefined {
  try {
    return Object.keys(localStorage)
      .flatMap((key) => (key.startsWith(PREFIX) && receiptOf(key.slice(PREFIX.length))) || [])
      .sort(
        (one, other) =>
          Number(other.commitment === commitment) - Number(one.commitment === commitment),
      )
      .find((cut) => cut.commitment === commitment || seeds.includes(cut.seed));
  } catch {
    return undefined;
  }
}

/** The form that a player copies, to keep a receipt outside the browser. */
export const textOfReceipt = ({ commitment, seed }: Cut) => `${commitment}.${seed}`;

export function receiptIn(text: string): Cut | undefined {
  const [, commitment, seed] = /^([0-9a-f]{64})\.([\w-]+)$/i.exec(text.replace(/\s/g, '')) ?? [];
  return commitment && seed ? { commitment: commitment.toLowerCase(), seed } : undefined;
}
