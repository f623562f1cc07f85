import { joined, messagesFrom } from '@turnstone/ui';
import { messages as tableMessages } from '../words/messages';

export const messages = joined(
  tableMessages,
  messagesFrom({
    en: () => import('../messages/tutorial/en.json'),
    fr: () => import('../messages/tutorial/fr.json'),
    de: () => import('../messages/tutorial/de.json'),
  }),
);
