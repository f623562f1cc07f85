import type { Locale, Messages } from '@turnstone/ui/locales';

const catalogues = {
  en: () => import('../messages/en.json'),
  fr: () => import('../messages/fr.json'),
  de: () => import('../messages/de.json'),
};

export async function siteMessages(locale: Locale): Promise<Messages> {
  return (await catalogues[locale]()).default;
}
