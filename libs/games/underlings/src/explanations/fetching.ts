import { at } from '@turnstone/engine';
import type { Action } from '../actions';
import type { Color } from '../colors';
import { RING, TOWER_COLOR, clockwiseFrom } from '../field';
import { shortOf, type Comparison } from './comparison';
import type { Explanation } from './explanation';

/** Compares the colours that two actions take now, or send a handler for. */
export function explainFetching({
  before,
  seat,
  played,
  better,
}: Comparison): Explanation | undefined {
  const [fetched, missed] = [colorFetchedBy(played.action), colorFetchedBy(better.action)];
  if (fetched === missed) return undefined;

  const shortage = missed && shortOf(before, seat, missed);
  if (shortage) return shortage;
  if (fetched && !shortOf(before, seat, fetched)) {
    return { code: 'needless-color', params: { color: fetched } };
  }
  if (missed)
    return { code: 'forgoes-color', params: { color: missed, count: before.bag[missed] } };
  return played.action.type === 'take' ? undefined : { code: 'ties-up-handler' };
}

function colorFetchedBy(action: Action): Color | undefined {
  if (action.type === 'take') return action.color;
  if (action.type === 'enter-tower') return TOWER_COLOR;
  if (action.type === 'enter-ring') return at(RING, action.index);
  const walks = action.type === 'stay' && action.at === 'ring';
  return walks ? at(RING, clockwiseFrom(action.index)) : undefined;
}
