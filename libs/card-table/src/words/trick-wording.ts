import {
  isCard,
  suitLed,
  suitOf,
  suits,
  type Card,
  type ScoreRow,
  type TrickEvent,
  type TrickView,
} from '@turnstone/cards';
import { at } from '@turnstone/engine';
import { useFormatter, useTranslations } from 'next-intl';
import { useCardNames } from './card-names';

type Params = Record<string, string | number>;

/**
 * Words a reason by its code, from the first of `namespaces` that has it. A param that is a card
 * becomes "the queen of hearts", and `suit` becomes "hearts".
 */
export function useReasons(...namespaces: string[]) {
  const t = useTranslations();
  const cardNames = useCardNames();
  const inWords = ([name, value]: [string, string | number]): [string, string | number] => {
    const suit = suits.find((one) => name === 'suit' && one === value);
    if (suit) return [name, cardNames.suit(suit)];
    return [name, isCard(value) ? cardNames.definite(value) : value];
  };
  return (code: string, params: Params): string | undefined => {
    const key = namespaces.map((namespace) => `${namespace}.${code}`).find((one) => t.has(one));
    return key && t(key, Object.fromEntries(Object.entries(params).map(inWords)));
  };
}

/** For a phrase that may begin with a card's article, as it does in German. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The words that trick-taking games share. `game` is the namespace of a board's own texts. */
export function useTrickWording(game: string, names: string[]) {
  const t = useTranslations('tricks');
  const format = useFormatter();
  const { definite, suit } = useCardNames();

  function event(event: Exclude<TrickEvent, { type: 'dealt' | 'scored' }>): string {
    switch (event.type) {
      case 'played':
        return t('event.played', { name: at(names, event.seat), card: definite(event.card) });
      case 'broken':
        return t('event.broken', { suit: suit(event.suit) });
      case 'took':
        return t('event.took', { name: at(names, event.seat) });
      case 'ended':
        return t('over');
    }
  }

  /** While tricks are played, and after. */
  function prompt(view: TrickView): string {
    const [seat] = view.toAct;
    if (seat === undefined) return t('over');
    if (seat !== view.seat) return t('prompt.waiting', { name: at(names, seat) });
    const led = suitLed(view.trick);
    if (!led) return t('prompt.lead');
    const canFollow = view.hand.some((card) => suitOf(card) === led);
    return t(canFollow ? 'prompt.follow' : 'prompt.void', { suit: suit(led) });
  }

  return {
    event,
    prompt,
    play: (card: Card) => capitalised(t('action.play', { card: definite(card) })),
    refusal: useReasons(`${game}.refusal`, 'tricks.refusal'),
    /** What each of `sides`, which are names, scored in a deal and has now. */
    scored: (sides: string[], { points, totals }: ScoreRow) =>
      t('event.scored', {
        scores: format.list(
          sides.map((name, side) =>
            t('event.score', { name, points: at(points, side), total: at(totals, side) }),
          ),
        ),
      }),
  };
}
