import type { Locale, Messages } from '@turnstone/ui';
import { withTableMessages } from '../words/messages';

const catalogues = {
  en: () => import('../messages/gallery/en.json'),
  fr: () => import('../messages/gallery/fr.json'),
  de: () => import('../messages/gallery/de.json'),
};

export function messages(locale: Locale): Promise<Messages> {
  return withTableMessages(locale, catalogues[locale]());
}
