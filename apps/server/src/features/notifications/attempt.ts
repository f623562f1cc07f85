/** What came of one try. `status` is null if nothing answered. */
export type Attempt =
  | { outcome: 'delivered' | 'outlet-gone'; status: number }
  | { outcome: 'refused'; status: number | null }
  | { outcome: 'try-later'; status: number | null; retryAfterMs: number };
