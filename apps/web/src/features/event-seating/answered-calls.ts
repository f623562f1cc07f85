// The calls to a table that were answered on this device, in any tab. Whoever has been to their table
// may then read the rules or the standings in peace.

const KEY = 'answered calls';
const KEPT = 50;

/** For when storage is forbidden. */
const inThisTab = new Set<string>();

function stored(): string[] {
  try {
    return localStorage.getItem(KEY)?.split(',') ?? [];
  } catch {
    return [];
  }
}

export function wasAnswered(call: string): boolean {
  return inThisTab.has(call) || stored().includes(call);
}

export function markAnswered(call: string): void {
  if (wasAnswered(call)) return;
  inThisTab.add(call);
  try {
    localStorage.setItem(KEY, [...stored(), call].slice(-KEPT).join());
  } catch {
    // Storage is full or forbidden.
  }
}
