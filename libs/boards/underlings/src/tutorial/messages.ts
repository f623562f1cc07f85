import type { Locale, Messages } from '@turnstone/ui';
import { withTableMessages } from '../words/messages';

const catalogues = {
  en: () => import('../messages/tutorial/en.json'),
  fr: () => import('../messages/tutorial/fr.json'),
  de: () => import('../messages/tutorial/de.json'),
};

export function messages(locale: Locale): Promise<Messages> {
  return withTableMessages(locale, catalogues[locale]());
}
