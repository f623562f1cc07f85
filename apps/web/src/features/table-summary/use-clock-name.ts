import type { Clock } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';

export function useClockName(): (clock: Clock) => string {
  const t = useTranslations('clock');
  return (clock) => {
    switch (clock.kind) {
      case 'none':
        return t('none');
      case 'live':
        return t('live', { minutes: clock.bankSeconds / 60, seconds: clock.incrementSeconds });
      case 'correspondence':
        return t('correspondence', { days: clock.days });
    }
  };
}
