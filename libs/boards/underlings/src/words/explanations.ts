import { at } from '@turnstone/engine';
import { COLORS, isDragonId } from '@turnstone/underlings';
import { useTranslations } from 'next-intl';
import { useCallback } from 'react';
import { useVocabulary } from './vocabulary';

/** Words a review's reasons, where `reviewMessages` have been loaded. */
export function useExplanation(names: string[]) {
  const t = useTranslations();
  const words = useVocabulary();
  return useCallback(
    (code: string, params: Record<string, string | number>) => {
      const key = `underlingsReview.${code}`;
      if (!t.has(key)) return undefined;
      const { dragon, other, seat, count } = params;
      const color = COLORS.find((known) => known === params.color);
      return t(key, {
        ...params,
        ...(isDragonId(dragon) && { dragon: words.dragon(dragon) }),
        ...(isDragonId(other) && { other: words.dragon(other) }),
        ...(typeof seat === 'number' && { name: at(names, seat) }),
        ...(color && {
          element: words.element(color),
          amount: words.amount(color, Number(count ?? 1)),
        }),
      });
    },
    [t, words, names],
  );
}
