import { Emblem } from '@turnstone/ui';
import { Eye } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useOptionTexts } from '../../games';
import { usePartnerText } from '../table-summary';
import styles from './players.module.css';
import { SeatClock } from './seat-clock';
import type { TableContext } from './table-context';

/** Who sits here and with whom, who is connected, their clocks, and the game's options. */
export function Players({ context }: { context: TableContext }) {
  const t = useTranslations('seat');
  const playedOn = useTranslations('lobby')('playedOn');
  const { table, names, presence } = context;
  const partnerText = usePartnerText(table.sides, names);
  const options = useOptionTexts(table);

  const standingOf = (seat: number) => {
    const { resigned, standIn } = table.course.seats[seat] ?? {};
    if (resigned) return 'resigned';
    if (standIn) return 'standIn';
    if (table.seats[seat]?.kind === 'bot') return 'isBot';
    if (table.seats[seat]?.kind === 'anonymous') return 'away';
    return presence.goneSince[seat] === null ? 'here' : 'away';
  };

  return (
    <section className={styles.players} aria-label={t('players')}>
      <ul>
        {table.seats.map((holder, seat) => (
          <li key={seat} data-to-act={table.toAct.includes(seat) || undefined}>
            <Emblem seat={seat} />
            <span className={styles.who}>
              <strong dir="auto">{names[seat]}</strong>
              <small data-standing={standingOf(seat)}>
                {[
                  t(standingOf(seat)),
                  partnerText(seat),
                  holder.kind === 'player' && holder.guest && t('guest'),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </span>
            <SeatClock context={context} seat={seat} />
          </li>
        ))}
      </ul>
      <p className={styles.spectators}>
        <Eye size={16} aria-hidden />
        {t('spectators', { count: presence.spectators })}
        {table.rated && <b>{t('rated')}</b>}
        {table.playedOn && <b>{playedOn}</b>}
      </p>
      {options.length > 0 && <p className={styles.options}>{options.join(' · ')}</p>}
    </section>
  );
}
