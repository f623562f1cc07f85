import { areTouching } from '@turnstone/cards';
import type { Action } from './actions';
import { pointsOf, TWO_OF_CLUBS } from './cards';
import type { View } from './view';

/** Touching cards that count the same. The two of clubs is like no other, as it gives the lead. */
export function interchangeable(
  view: View,
  { card: one }: Action,
  { card: other }: Action,
): boolean {
  return (
    areTouching(view, one, other) &&
    pointsOf(one, view.options) === pointsOf(other, view.options) &&
    (one === TWO_OF_CLUBS) === (other === TWO_OF_CLUBS)
  );
}
