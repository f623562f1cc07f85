import type { ChatService, LostOutlet } from '@turnstone/contracts';
import { FormError } from '@turnstone/ui';
import { useTranslations } from 'next-intl';

export const services = { discord: 'Discord', slack: 'Slack' } satisfies Record<
  ChatService,
  string
>;

/** Says which of the user's outlets were switched off, and why. */
export function LostOutlets({ outlets }: { outlets: LostOutlet[] }) {
  const t = useTranslations('outlets.lost');
  return outlets.map(({ service, status }) => (
    <FormError key={service}>
      {service === 'push' || service === 'email'
        ? t(service, { status })
        : t('webhook', { status, service: services[service] })}
    </FormError>
  ));
}
