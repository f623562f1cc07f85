import type { Notification } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import { bidiIsolate } from '../table-summary';

/** A notification's text, with the name of whoever caused it. */
export function useHeadline(): (notification: Notification) => string {
  const t = useTranslations('inbox');
  return ({ kind, by }) =>
    by ? t(`by.${kind}`, { name: bidiIsolate(by.name) }) : t(`kind.${kind}`);
}
