import { joined, messagesFrom, type Catalogue } from '@turnstone/ui';
import { withCardTexts } from '../words/messages';

const shared = messagesFrom({
  en: () => import('./messages/en.json'),
  fr: () => import('./messages/fr.json'),
  de: () => import('./messages/de.json'),
});

type Imports = Parameters<typeof messagesFrom>[0];

/** A rules page's own texts, with the shared ones and the names of the cards. */
export function rulesTexts(own: Imports): Catalogue {
  return withCardTexts(joined(shared, messagesFrom(own)));
}

/** A tutorial's own texts, with the shared ones and those of its board. */
export function tutorialTexts(board: Catalogue, own: Imports): Catalogue {
  return joined(board, joined(shared, messagesFrom(own)));
}
