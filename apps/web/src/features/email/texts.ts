import type { Locale, Messages } from '@turnstone/ui';

const catalogues = {
  en: () => import('./messages/en.json'),
  fr: () => import('./messages/fr.json'),
  de: () => import('./messages/de.json'),
};

/** Apart from the site's texts, which every page loads. */
export const emailTexts = {
  messages: async (locale: Locale): Promise<Messages> => (await catalogues[locale]()).default,
};
