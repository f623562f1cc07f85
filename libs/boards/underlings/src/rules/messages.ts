import type { Locale, Messages } from '@turnstone/ui';
import { withTableMessages } from '../words/messages';

const catalogues = {
  en: () => import('../messages/rules/en.json', { with: { type: 'json' } }),
  fr: () => import('../messages/rules/fr.json', { with: { type: 'json' } }),
  de: () => import('../messages/rules/de.json', { with: { type: 'json' } }),
};

export function messages(locale: Locale): Promise<Messages> {
  return withTableMessages(locale, catalogues[locale]());
}
