import { messagesFrom, type Locale, type Messages } from '@turnstone/ui';

export const messages = messagesFrom({
  en: () => import('../messages/en.json'),
  fr: () => import('../messages/fr.json'),
  de: () => import('../messages/de.json'),
});

/** For a page that names cards and pieces as the table does, and has texts of its `own` too. */
export async function withTableMessages(
  locale: Locale,
  own: Promise<{ default: Messages }>,
): Promise<Messages> {
  const [shared, page] = await Promise.all([messages(locale), own]);
  return { ...shared, ...page.default };
}
