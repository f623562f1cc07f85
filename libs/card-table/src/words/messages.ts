import { messagesFrom, type Locale, type Messages } from '@turnstone/ui';

export type Catalogue = (locale: Locale) => Promise<Messages>;

const cardMessages = messagesFrom({
  en: () => import('../messages/en.json'),
  fr: () => import('../messages/fr.json'),
  de: () => import('../messages/de.json'),
});

/** Loads two catalogues as one. Each keeps its texts under a key of its own. */
export function joined(one: Catalogue, other: Catalogue): Catalogue {
  return async (locale) => {
    const [first, second] = await Promise.all([one(locale), other(locale)]);
    return { ...first, ...second };
  };
}

/** Adds the texts of cards and hands to a board's own. */
export const withCardTexts = (own: Catalogue) => joined(cardMessages, own);
