import { isComposite } from '@turnstone/engine';

type Composite = Record<string, unknown>;

/** Where two JSON values first differ, such as `.hand.2: "AS" and "KD"`. Key order is ignored. */
export function difference(one: unknown, other: unknown): string | undefined {
  if (one === other) return undefined;
  if (!isComposite(one) || !isComposite(other)) return `: ${show(one)} and ${show(other)}`;
  for (const key in one) {
    const found = difference(one[key], other[key]);
    if (found) return `.${key}${found}`;
  }
  for (const key in other) if (!(key in one)) return `.${key}: nothing and ${show(other[key])}`;
  return undefined;
}

/** Where a value holds something that JSON would lose or change. */
export function impurity(value: unknown): string | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : ` is ${value}`;
  if (!isComposite(value)) return ` is ${typeof value}`;
  if (!isPlain(value)) return ` is a ${value.constructor.name}`;
  // Unlike its keys, an array's indices include its holes.
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    const found = impurity(value[key]);
    if (found) return `.${key}${found}`;
  }
  return undefined;
}

/** By the constructor's name, since under Jest there is more than one `Object`. */
function isPlain({ constructor }: Composite): boolean {
  return constructor.name === 'Object' || constructor.name === 'Array';
}

/** A value as it comes back from a database, which need not keep the order of its keys. */
export function reloaded<Value>(value: Value): Value {
  return withKeysReversed(JSON.parse(JSON.stringify(value))) as Value;
}

function withKeysReversed(value: unknown): unknown {
  if (!isComposite(value)) return value;
  if (Array.isArray(value)) return value.map(withKeysReversed);
  const reversed: Composite = {};
  for (const key of Object.keys(value).reverse()) reversed[key] = withKeysReversed(value[key]);
  return reversed;
}

export function show(value: unknown): string {
  return value === undefined ? 'nothing' : JSON.stringify(value);
}
