import type { GameRecord, Seat } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import { useMemo } from 'react';

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufeff]/;

/** Keeps a name that is written from right to left from reordering the sentence around it. */
export const bidiIsolate = (name: string) =>
  RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;

/** The display name of each seat. Duplicates, such as two bots, are numbered. */
export function useNames(seats: (Seat | GameRecord['seats'][number])[]): string[] {
  const t = useTranslations('seat');
  // Memoised by content: each step brings a new `seats`, and a new result re-renders the whole log.
  const json = JSON.stringify(
    seats.map((seat) => {
      if (seat.kind === 'anonymous') return t('anonymous');
      if (seat.kind === 'bot') return t(`bot.${seat.level}`);
      if (seat.kind === 'open')
        return seat.keptFor ? t('kept', { name: bidiIsolate(seat.keptFor.name) }) : t('open');
      return seat.botAccount
        ? t('botAccount', { name: bidiIsolate(seat.name) })
        : bidiIsolate(seat.name);
    }),
  );
  return useMemo(() => {
    const names = JSON.parse(json) as string[];
    return names.map((name, seat) => {
      const countIn = (among: string[]) => among.filter((other) => other === name).length;
      return countIn(names) > 1 ? `${name} ${countIn(names.slice(0, seat + 1))}` : name;
    });
  }, [json]);
}
