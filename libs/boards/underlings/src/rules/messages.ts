import { joined, messagesFrom } from '@turnstone/ui';
import { messages as tableMessages } from '../words/messages';

export const messages = joined(
  tableMessages,
  messagesFrom({
    en: () => import('../messages/rules/en.json'),
    fr: () => import('../messages/rules/fr.json'),
    de: () => import('../messages/rules/de.json'),
  }),
);
