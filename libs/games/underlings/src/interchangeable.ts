import { sameJson } from '@turnstone/engine';
import type { Action } from './actions';
import { eggAt } from './hatching-ground';
import type { View } from './state';

/** An egg often has several spaces of one colour, and it doesn't matter which is served first. */
export function interchangeable(view: View, one: Action, other: Action): boolean {
  if (!('space' in one && 'space' in other)) return sameJson(one, other);
  if (!sameJson({ ...one, space: other.space }, other)) return false;
  const { spaces } = eggAt(view, one.slot);
  return sameJson(spaces[one.space], spaces[other.space]);
}
