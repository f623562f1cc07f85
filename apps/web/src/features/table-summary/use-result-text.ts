import { outcomesOf, type LogEntry, type Result, type Sides } from '@turnstone/contracts';
import { useFormatter, useTranslations } from 'next-intl';

/** Says in a few words who won. The player of a game of one side is spoken to, if `own` is given. */
export function useResultText(
  sides: Sides,
  names: string[],
  own?: number | 'spectator',
): (result: Result) => string {
  const t = useTranslations('result');
  const format = useFormatter();
  return (result) => {
    const outcomes = outcomesOf(result, sides);
    if (!outcomes) return t(result.kind);
    const hasWon = (seat: number) => outcomes[seat] === 'won';
    if (sides.length === 1 && typeof own === 'number') {
      const count = outcomes.filter((outcome) => outcome === outcomes[own]).length;
      return t(hasWon(own) ? 'youWin' : 'youLose', { count });
    }
    if (result.kind !== 'ranked')
      return names.length === 1 ? t('lost', { name: names[0] ?? '' }) : t(result.kind);
    if (outcomes.includes('drew')) return t('draw');
    const winners = names.filter((_, seat) => hasWon(seat));
    const isShared = sides.filter((side) => side.some(hasWon)).length > 1;
    return t(isShared ? 'shared' : `won.${result.by}`, {
      names: format.list(winners),
      count: winners.length,
    });
  };
}

/** Whether the rules ended the game, so that it has scores. One side alone also loses by resigning. */
export function isPlayedOut(result: Result, lastStep: LogEntry | undefined): boolean {
  if (result.kind === 'everybody-lost') return !lastStep?.notice;
  return result.kind === 'ranked' && result.by === 'rules';
}
