import { isSpaceComplete, type Recipe, type Space } from '@turnstone/underlings';
import type { Vocabulary } from './vocabulary';

/** Black has ten recipes, which is too many to listen to at every stop. */
const SPOKEN_WAYS = 3;

/** Whether filling a space finishes its egg, or hatches it wild. */
export type Outcome = 'finish' | 'danger' | undefined;

/** What a space holds, and the `ways` in which it can be finished. */
export function wordSpace(
  words: Vocabulary,
  space: Space,
  ways: readonly Recipe[],
  outcome: Outcome,
): string {
  const { t } = words;
  const held = space.elements.map(({ color }) => color);
  const spoken = ways.slice(0, SPOKEN_WAYS).map((way) => way.map(words.color).join(' + '));
  if (ways.length > SPOKEN_WAYS) {
    spoken.push(t('table.moreWays', { count: ways.length - SPOKEN_WAYS }));
  }
  const settled = isSpaceComplete(space) ? 'table.complete' : 'table.blocked';
  return [
    words.space(space.color),
    ...(held.length > 0 ? [t('table.holds', { elements: words.elements(held) })] : []),
    ways.length > 0 ? t('table.needs', { ways: words.or(spoken) }) : t(settled),
    ...(outcome ? [t(outcome === 'finish' ? 'table.finishes' : 'table.hatchesWild')] : []),
  ].join(', ');
}
