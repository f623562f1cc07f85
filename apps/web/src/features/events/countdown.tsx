import { HOUR_MS } from '@turnstone/contracts';
import { useFormatter, useNow, useTranslations } from 'next-intl';

const twoDigits = (count: number) => String(count).padStart(2, '0');

/** Such as "in 4:32" within the last hour, and "in 3 days" before. It needs `eventTexts`. */
export function Countdown({ to }: { to: string }) {
  const t = useTranslations('events.countdown');
  const format = useFormatter();
  const now = useNow({ updateInterval: 1000 });
  const ms = Date.parse(to) - now.getTime();
  const seconds = Math.ceil(ms / 1000);
  const text = () => {
    if (ms <= 0) return t('now');
    if (ms >= HOUR_MS) return format.relativeTime(new Date(to), now);
    return t('in', { time: `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}` });
  };
  return (
    <time dateTime={to} role="timer">
      {text()}
    </time>
  );
}
