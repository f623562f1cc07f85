import { messagesFrom } from '@turnstone/ui';

/** Apart from the site's texts, which every page loads. */
export const tvTexts = {
  messages: messagesFrom({
    en: () => import('./messages/en.json'),
    fr: () => import('./messages/fr.json'),
    de: () => import('./messages/de.json'),
  }),
};
