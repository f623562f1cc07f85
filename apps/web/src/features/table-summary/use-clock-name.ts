import type { Clock } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';

export function useClockName(): (clock: Clock) => string {
  const t = useTranslations('clock');
  return (clock) => {
    switch (clock.kind) {
      case 'none':
        return t('none');
      case 'live': {
        const { bankSeconds, incrementSeconds: seconds, delaySeconds: delay = 0 } = clock;
        return t(delay > 0 ? 'delayed' : 'live', { minutes: bankSeconds / 60, seconds, delay });
      }
      case 'correspondence':
        return t('correspondence', { days: clock.days });
    }
  };
}
