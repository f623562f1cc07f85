/**
 * What changes from one JSON value to the next. It is shaped like the value, so no path is spelt out
 * twice: at half the size of a JSON Patch, it is most of what a move costs to send and to store.
 *
 * - An object holds the deltas of the fields or items that change. `{}` changes nothing.
 * - `[value]` is a new object or array, and any other JSON is the new value itself.
 * - `[]` removes a field, or cuts an array off at that index.
 */
export type Delta = string | number | boolean | null | [] | [unknown] | Changes;

/** The delta of an object or array that is changed, and not replaced. */
export interface Changes {
  [key: string]: Delta;
}

type Composite = Record<string, unknown>;

const isComposite = (value: unknown): value is Composite =>
  typeof value === 'object' && value !== null;

export function deltaBetween(before: object, after: object): Delta {
  return changeOf(before, after) ?? {};
}

/** The delta between two objects. That of other fields can be merged with it. */
export function changesBetween(before: Composite, after: Composite): Changes {
  return changedFields(before, after) ?? {};
}

export function isSameJson(one: object, other: object): boolean {
  return changeOf(one, other) === undefined;
}

function changeOf(before: unknown, after: unknown): Delta | undefined {
  if (before === after) return undefined;
  if (!isComposite(after)) return after === undefined ? [] : (after as Delta);
  if (!isComposite(before) || Array.isArray(before) !== Array.isArray(after)) return [after];
  return Array.isArray(before) && Array.isArray(after)
    ? changedItems(before, after)
    : changedFields(before, after);
}

function changedItems(before: unknown[], after: unknown[]): Changes | undefined {
  let changes: Changes | undefined;
  const end = Math.min(after.length + 1, Math.max(before.length, after.length));
  for (let index = 0; index < end; index++) {
    const change = changeOf(before[index], after[index]);
    if (change !== undefined) (changes ??= {})[index] = change;
  }
  return changes;
}

function changedFields(before: Composite, after: Composite): Changes | undefined {
  let changes: Changes | undefined;
  for (const key in after) {
    const change = changeOf(before[key], after[key]);
    if (change !== undefined) (changes ??= {})[key] = change;
  }
  for (const key in before)
    if (!(key in after) && before[key] !== undefined) (changes ??= {})[key] = [];
  return changes;
}

/** A new value, which shares with `before` all that stays. Throws if `delta` does not fit it. */
export function withDelta<Value>(before: Value, delta: Delta): Value {
  if (!isComposite(delta)) return delta as Value;
  if (Array.isArray(delta)) return delta[0] as Value;
  if (!isComposite(before)) throw new RangeError('a delta changes what is not there');

  const after = (Array.isArray(before) ? [...before] : { ...before }) as Composite;
  for (const [key, change] of Object.entries(delta)) {
    const fits = Array.isArray(after)
      ? /^\d+$/.test(key) && Number(key) <= after.length
      : key !== '__proto__';
    if (!fits) throw new RangeError(`a delta has no place for "${key}"`);
    if (!Array.isArray(change) || change.length > 0) after[key] = withDelta(before[key], change);
    else if (Array.isArray(after)) after.length = Number(key);
    else Reflect.deleteProperty(after, key);
  }
  return after as Value;
}
