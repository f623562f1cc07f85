import { withTrickTexts } from '@turnstone/card-table/tricks';
import { messagesFrom } from '@turnstone/ui';

export const messages = withTrickTexts(
  messagesFrom({
    en: () => import('../messages/en.json'),
    fr: () => import('../messages/fr.json'),
    de: () => import('../messages/de.json'),
  }),
);
