import { joined, messagesFrom, type Catalogue } from '@turnstone/ui';
import { withCardTexts } from './messages';

export const trickMessages = messagesFrom({
  en: () => import('../messages/tricks/en.json'),
  fr: () => import('../messages/tricks/fr.json'),
  de: () => import('../messages/tricks/de.json'),
});

/** Adds the texts of cards, hands and tricks to a board's own. */
export const withTrickTexts = (own: Catalogue) => withCardTexts(joined(trickMessages, own));
