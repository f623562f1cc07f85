/** Goes only as deep as `known`, however deep `other` is. */
export function sameJson(known: unknown, other: unknown): boolean {
  if (!isComposite(known) || !isComposite(other)) return known === other;
  const keys = Object.keys(known);
  return (
    Array.isArray(known) === Array.isArray(other) &&
    keys.length === Object.keys(other).length &&
    keys.every((key) => sameJson(known[key], other[key]))
  );
}

/** An object or an array. */
export function isComposite(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
