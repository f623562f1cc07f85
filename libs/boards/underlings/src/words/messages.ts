import type { Locale, Messages } from '@turnstone/ui';

const catalogues = {
  en: () => import('../messages/en.json', { with: { type: 'json' } }),
  fr: () => import('../messages/fr.json', { with: { type: 'json' } }),
  de: () => import('../messages/de.json', { with: { type: 'json' } }),
};

export async function messages(locale: Locale): Promise<Messages> {
  return (await catalogues[locale]()).default;
}
