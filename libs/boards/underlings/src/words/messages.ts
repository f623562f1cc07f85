import type { Locale, Messages } from '@turnstone/ui';

const catalogues = {
  en: () => import('../messages/en.json'),
  fr: () => import('../messages/fr.json'),
  de: () => import('../messages/de.json'),
};

export async function messages(locale: Locale): Promise<Messages> {
  return (await catalogues[locale]()).default;
}

/** For a page that names cards and pieces as the table does, and has texts of its `own` too. */
export async function withTableMessages(
  locale: Locale,
  own: Promise<{ default: Messages }>,
): Promise<Messages> {
  const [shared, page] = await Promise.all([messages(locale), own]);
  return { ...shared, ...page.default };
}
