import { messagesFrom } from '@turnstone/ui';

export const messages = messagesFrom({
  en: () => import('../messages/en.json'),
  fr: () => import('../messages/fr.json'),
  de: () => import('../messages/de.json'),
});
