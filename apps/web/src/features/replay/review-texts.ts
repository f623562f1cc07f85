import type { Locale, Messages } from '@turnstone/ui';
import type { Kit } from '../table';

interface Texts {
  messages(locale: Locale): Promise<Messages>;
}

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
