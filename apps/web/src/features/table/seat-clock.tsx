import { isThinking, timeLeft } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import styles from './players.module.css';
import type { TableContext } from './table-context';
import { useSiteTime } from './use-site-time';

const LOW_MS = 20_000;

export function SeatClock({ context, seat }: { context: TableContext; seat: number }) {
  const t = useTranslations('clock');
  const { table } = context;
  const left = timeLeft(table, seat, useSiteTime(context, 250));
  if (left === null || table.seats[seat]?.kind === 'bot') return null;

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
      {face}
    </span>
  );
}
