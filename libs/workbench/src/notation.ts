import type { Typed } from '@turnstone/engine';

const LINE = 40;

/** JSON with no quotes round its keys, and with short values and plain lists on one line. */
export function outline(value: unknown, indent = ''): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value !== 'object' || value === null) return String(value);

  const isList = Array.isArray(value);
  const entries = Object.entries(value as Record<string, unknown>);
  const inner = `${indent}  `;
  const parts = entries.map(([key, part]) => (isList ? '' : `${key}: `) + outline(part, inner));
  const [open, close] = isList ? ['[', ']'] : ['{', '}'];
  const line = parts.join(', ');
  const isPlainList = isList && entries.every(([, part]) => !(part instanceof Object));
  return isPlainList || (inner.length + line.length <= LINE && !line.includes('\n'))
    ? open + line + close
    : `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
}

/** An action or an event on one line, such as `play card="AS"`. */
export function phrase({ type, ...fields }: Typed): string {
  const named = Object.entries(fields).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  return [type, ...named].join(' ');
}
