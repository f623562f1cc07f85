/** The strings in a value, such as its cards. */
function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return value instanceof Object ? Object.values(value).flatMap(stringsIn) : [];
}

/** The strings that `others` are told, and that are in nothing which a reader is `told`. */
export function secretsFrom(told: unknown, others: unknown): string[] {
  const known = new Set(stringsIn(told));
  return [...new Set(stringsIn(others))].filter((text) => !known.has(text));
}

/** Those that a page holds as a whole value, in an attribute or in the data for its scripts. */
export function foundIn(html: string, secrets: string[]): string[] {
  const values = new Set(html.split(/\\*"/));
  return secrets.filter((secret) => values.has(secret));
}
