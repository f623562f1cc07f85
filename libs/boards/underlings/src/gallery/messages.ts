import type { Locale, Messages } from '@turnstone/ui';
import { withTableMessages } from '../words/messages';

const catalogues = {
  en: () => import('../messages/gallery/en.json', { with: { type: 'json' } }),
  fr: () => import('../messages/gallery/fr.json', { with: { type: 'json' } }),
  de: () => import('../messages/gallery/de.json', { with: { type: 'json' } }),
};

export function messages(locale: Locale): Promise<Messages> {
  return withTableMessages(locale, catalogues[locale]());
}
