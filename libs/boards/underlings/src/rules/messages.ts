import type { Locale, Messages } from '@turnstone/ui';
import { withTableMessages } from '../words/messages';

const catalogues = {
  en: () => import('../messages/rules/en.json'),
  fr: () => import('../messages/rules/fr.json'),
  de: () => import('../messages/rules/de.json'),
};

export function messages(locale: Locale): Promise<Messages> {
  return withTableMessages(locale, catalogues[locale]());
}
