import type { Locale, Messages } from '@turnstone/ui';

const catalogues = {
  en: () => import('../messages/en.json'),
  fr: () => import('../messages/fr.json'),
  de: () => import('../messages/de.json'),
};

export async function messages(locale: Locale): Promise<Messages> {
  return (await catalogues[locale]()).default;
}
