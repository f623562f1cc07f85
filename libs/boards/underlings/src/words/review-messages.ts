import type { Locale, Messages } from '@turnstone/ui';

const catalogues = {
  en: () => import('../messages/review/en.json'),
  fr: () => import('../messages/review/fr.json'),
  de: () => import('../messages/review/de.json'),
};

export async function reviewMessages(locale: Locale): Promise<Messages> {
  return (await catalogues[locale]()).default;
}
