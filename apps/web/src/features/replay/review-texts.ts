import { messagesFrom, type Locale, type Messages } from '@turnstone/ui';
import type { Kit } from '../table';

interface Texts {
  messages(locale: Locale): Promise<Messages>;
}

/** For a review with an analysis. Apart from the site's texts, which every page loads. */
export const analysisTexts = {
  messages: messagesFrom({
    en: () => import('./messages/en.json'),
    fr: () => import('./messages/fr.json'),
    de: () => import('./messages/de.json'),
  }),
};

// Texts are cached by their source, which must therefore outlive a render that suspends.
const sources = new WeakMap<Kit, Texts>();

/** The texts in which a board words a review's reasons. */
export function reviewTextsOf(kit: Kit): Texts {
  const source = sources.get(kit) ?? {
    messages: async (locale: Locale) => (await kit.reviewMessages?.(locale)) ?? {},
  };
  sources.set(kit, source);
  return source;
}
