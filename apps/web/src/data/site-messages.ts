import { messagesFrom } from '@turnstone/ui/locales';

export const siteMessages = messagesFrom({
  en: () => import('../messages/en.json'),
  fr: () => import('../messages/fr.json'),
  de: () => import('../messages/de.json'),
});
