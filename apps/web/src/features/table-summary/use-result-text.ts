import type { Result } from '@turnstone/contracts';
import { useFormatter, useTranslations } from 'next-intl';

/** Says in a few words who won. */
export function useResultText(names: string[]): (result: Result) => string {
  const t = useTranslations('result');
  const format = useFormatter();
  return (result) => {
    if (result.kind !== 'ranked') return t(result.kind);
    const winners = names.filter((_, seat) => result.standings[seat]?.rank === 1);
    if (winners.length === names.length) return t('draw');
    return t(`won.${result.by}`, { names: format.list(winners), count: winners.length });
  };
}

/** Whether the rules ended the game, so that it has scores. */
export function isPlayedOut(result: Result): boolean {
  return result.kind === 'everybody-lost' || (result.kind === 'ranked' && result.by === 'rules');
}
