import { joined, messagesFrom } from '@turnstone/ui';
import { messages as tableMessages } from '../words/messages';

export const messages = joined(
  tableMessages,
  messagesFrom({
    en: () => import('../messages/gallery/en.json'),
    fr: () => import('../messages/gallery/fr.json'),
    de: () => import('../messages/gallery/de.json'),
  }),
);
