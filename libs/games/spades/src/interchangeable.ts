import { areTouching } from '@turnstone/cards';
import type { Action } from './actions';
import type { View } from './view';

export function interchangeable(view: View, one: Action, other: Action): boolean {
  return one.type === 'play' && other.type === 'play' && areTouching(view, one.card, other.card);
}
