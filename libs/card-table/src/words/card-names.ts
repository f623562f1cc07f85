import { rankOf, suitOf, type Card, type Suit } from '@turnstone/cards';
import { useTranslations } from 'next-intl';

/** Cards are named in words, because screen readers stumble over signs such as ♠. */
export function useCardNames() {
  const t = useTranslations('cardTable.card');
  const bare = (card: Card) => t('bare', { rank: rankOf(card), suit: t(`suit.${suitOf(card)}`) });
  return {
    /** For a label: “queen of hearts”. */
    bare,
    suit: (suit: Suit) => t(`suit.${suit}`),
    /** Within a sentence: “the queen of hearts”. */
    definite: (card: Card) => t('definite', { rank: rankOf(card), card: bare(card) }),
  };
}
