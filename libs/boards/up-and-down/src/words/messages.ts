import { withCardTexts } from '@turnstone/card-table';
import { messagesFrom } from '@turnstone/ui';

export const messages = withCardTexts(
  messagesFrom({
    en: () => import('../messages/en.json'),
    fr: () => import('../messages/fr.json'),
    de: () => import('../messages/de.json'),
  }),
);
