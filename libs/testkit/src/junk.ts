import { pick, type Proposal, type Random, type Typed } from '@turnstone/engine';
import fc from 'fast-check';

/** Values that tend to slip past a check: near an index, coercible to one, or on every prototype. */
const TRAPS = [-1, 0.5, 99, '0', [0], '', null, true, '__proto__', 'length', { toString: null }];

export function junkFrom(seed: number): unknown[] {
  return [...TRAPS, ...fc.sample(fc.jsonValue(), { seed, numRuns: 10 })];
}

/** An action or order with a field that holds junk, with one missing, with one too many, and misnamed. */
export function spoil({ type, ...rest }: Typed, junk: unknown[], random: Random): Proposal[] {
  const fields = Object.entries(rest);
  const misfits = [
    { ...rest, type, surplus: pick(junk, random) },
    { ...rest, type: pick(['', 'constructor', '__proto__', type.toUpperCase()], random) },
  ];
  if (fields.length === 0) return misfits;

  const [name] = pick(fields, random);
  const others = Object.fromEntries(fields.filter(([other]) => other !== name));
  return [...misfits, { ...others, type }, { ...others, type, [name]: pick(junk, random) }];
}
