import { DAY_MS, HOUR_MS, MINUTE_MS, type TableSummary } from '@turnstone/contracts';
import { AlarmClock, Flame, Hourglass } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { isClose } from './closeness';
import styles from './table-card.module.css';
import { timeLeftAt, type TimeLeft } from './time-left';

interface Props {
  table: TableSummary;
  playerId: string;
  now: Date;
  skew: number;
}

/** When the last move was made, or the table opened, and the time left or else whether it is close. */
export function Times({ table, playerId, now, skew }: Props) {
  const t = useTranslations('lobby');
  const format = useFormatter();
  const movedAt = table.status === 'open' ? undefined : table.movedAt;
  const at = new Date(movedAt ?? table.createdAt);
  const when =
    now.getTime() - at.getTime() < MINUTE_MS
      ? t('justNow')
      : format.relativeTime(at, { now, style: 'short' });
  const left = timeLeftAt(table, playerId, now.getTime() + skew);
  return (
    <small className={styles.times}>
      <span>{t(movedAt ? 'card.moved' : 'card.opened', { when })}</span>
      {left && <Countdown {...left} />}
      {!left && isClose(table) && (
        <span className={styles.left}>
          <Flame size={14} className={styles.crown} aria-hidden />
          {t('card.close')}
        </span>
      )}
    </small>
  );
}

function Countdown({ ms, isShort }: TimeLeft) {
  const t = useTranslations();
  const [days, hours] = [Math.floor(ms / DAY_MS), Math.floor((ms % DAY_MS) / HOUR_MS)];
  const time =
    ms < HOUR_MS
      ? t('lobby.card.minutes', { minutes: Math.floor(ms / MINUTE_MS) })
      : t('clock.long', { days, hours });
  return (
    <span className={styles.left} data-short={isShort || undefined}>
      {isShort ? (
        <AlarmClock size={14} role="img" aria-label={t('inbox.kind.reminder')} />
      ) : (
        <Hourglass size={14} aria-hidden />
      )}
      {ms > 0 ? t('lobby.card.left', { time }) : t('lobby.card.outOfTime')}
    </span>
  );
}
