import type { GameRecord, Seat } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import { useMemo } from 'react';

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufeff]/;

/** Keeps a name that is written from right to left from reordering the sentence around it. */
export const isolated = (name: string) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/** What to call each seat. Namesakes, such as two bots, are numbered. */
export function useNames(seats: (Seat | GameRecord['seats'][number])[]): string[] {
  const t = useTranslations('seat');
  // Every step brings new seats that say the same, and the whole log is worded from the names.
  const said = JSON.stringify(
    seats.map((seat) => {
      if (seat.kind === 'anonymous') return t('anonymous');
      if (seat.kind === 'bot') return t(`bot.${seat.level}`);
      if (seat.kind === 'open')
        return seat.keptFor ? t('kept', { name: isolated(seat.keptFor.name) }) : t('open');
      return seat.botAccount ? t('botAccount', { name: isolated(seat.name) }) : isolated(seat.name);
    }),
  );
  return useMemo(() => {
    const names = JSON.parse(said) as string[];
    return names.map((name, seat) => {
      const namesakes = (among: string[]) => among.filter((other) => other === name).length;
      return namesakes(names) > 1 ? `${name} ${namesakes(names.slice(0, seat + 1))}` : name;
    });
  }, [said]);
}
