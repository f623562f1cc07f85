import { messagesFrom } from '@turnstone/ui';

export const reviewMessages = messagesFrom({
  en: () => import('../messages/review/en.json'),
  fr: () => import('../messages/review/fr.json'),
  de: () => import('../messages/review/de.json'),
});
