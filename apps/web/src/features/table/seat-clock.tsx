import { delayLeft, delayOf, isThinking, timeLeft } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import styles from './players.module.css';
import type { TableContext } from './table-context';
import { useSiteTime } from './use-site-time';

const LOW_MS = 20_000;

export function SeatClock({ context, seat }: { context: TableContext; seat: number }) {
  const t = useTranslations('clock');
  const { table } = context;
  const now = useSiteTime(context, 250);
  const left = timeLeft(table, seat, now);
  if (left === null || table.seats[seat]?.kind === 'bot') return null;

  const delay = Math.ceil(delayLeft(table, seat, now) / 1000);
  const seconds = Math.ceil(left / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const pad = (part: number) => String(part % 60).padStart(2, '0');
  const face =
    hours >= 4
      ? t('long', { days: Math.floor(hours / 24), hours: hours % 24 })
      : `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds)}`;
  return (
    <span
      role="timer"
      className={styles.clock}
      data-running={isThinking(table, seat) || undefined}
      data-low={left < LOW_MS || undefined}
    >
      {delayOf(table.clock) > 0 && (
        // With a key, the number is replaced and not moved, which would be a layout shift.
        <small
          key={delay}
          role="img"
          aria-label={t('delayLeft', { delay })}
          className={styles.delay}
          data-spent={delay === 0 || undefined}
        >
          {delay}
        </small>
      )}
      {face}
    </span>
  );
}
