import type { Notification } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import { isolated } from '../table-summary';

/** Words a notification, with whoever caused it. */
export function useHeadline(): (notification: Notification) => string {
  const t = useTranslations('inbox');
  return ({ kind, by }) => (by ? t(`by.${kind}`, { name: isolated(by.name) }) : t(`kind.${kind}`));
}
