import { dragonOf, pointsToNextHandler, type Player, type Score } from '@turnstone/underlings';
import type { Vocabulary } from './vocabulary';

/** What the eggs in a player's incubator will be worth. */
export function incubatingPoints({ incubator }: Player): number {
  return incubator.reduce((sum, { dragon }) => sum + dragonOf(dragon).points, 0);
}

export function wordScore({ t }: Vocabulary, { total, bonus }: Score): string {
  return t('table.score', { total: t('points', { count: total }), bonus });
}

export function wordIncubator({ t }: Vocabulary, player: Player): string {
  const count = player.incubator.length;
  return t('table.incubating', { count, points: incubatingPoints(player) });
}

/** What a player has coming: their incubating eggs, and their next handler. */
export function wordProspects(words: Vocabulary, player: Player): string[] {
  const count = pointsToNextHandler(player);
  return [
    ...(player.incubator.length > 0 ? [wordIncubator(words, player)] : []),
    ...(count === undefined ? [] : [words.t('table.nextHandler', { count })]),
  ];
}
