import type { Cut } from '@turnstone/contracts';

// What this browser saw of a deal before its game. Without storage it has nothing to check later.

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

/** For a file, which does not name its table. A seed gives a changed commitment away. */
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

/** As a player copies it, to keep it where no browser clears it. */
export const textOfReceipt = ({ commitment, seed }: Cut) => `${commitment}.${seed}`;

export function receiptIn(text: string): Cut | undefined {
  const [, commitment, seed] = /^([0-9a-f]{64})\.([\w-]+)$/i.exec(text.replace(/\s/g, '')) ?? [];
  return commitment && seed ? { commitment: commitment.toLowerCase(), seed } : undefined;
}
