import { joined, messagesFrom, type Catalogue } from '@turnstone/ui';

const cardMessages = messagesFrom({
  en: () => import('../messages/en.json'),
  fr: () => import('../messages/fr.json'),
  de: () => import('../messages/de.json'),
});

/** Adds the texts of cards and hands to a board's own. */
export const withCardTexts = (own: Catalogue) => joined(cardMessages, own);
