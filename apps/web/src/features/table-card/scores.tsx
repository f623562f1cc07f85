import type { TableSummary } from '@turnstone/contracts';
import { Crown, Play } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { Fragment } from 'react';
import { hasPartners, useSideNames } from '../table-summary';
import { standingsAt } from './standings';
import styles from './table-card.module.css';

/** Who sits at a table, with each side's score, who leads and who is to move. */
export function Scores({ table, names }: { table: TableSummary; names: string[] }) {
  const t = useTranslations('lobby.card');
  const scoreText = useTranslations('score');
  const format = useFormatter();
  const sideNames = useSideNames(table.sides, names);
  if (table.status === 'open')
    return (
      <span>{format.list(names.filter((_, seat) => table.seats[seat]?.kind !== 'open'))}</span>
    );

  const standings = standingsAt(table);
  const unit = table.progress?.summary?.unit;
  return (
    <span className={styles.scores} data-partners={hasPartners(table.sides) || undefined}>
      {table.sides.map((side, index) => {
        const { score = null, leads = false } = standings[index] ?? {};
        const toMove = side.filter((seat) => table.toAct.includes(seat));
        const spoken = [
          sideNames[index],
          score !== null && (unit ? scoreText(unit, { score }) : format.number(score)),
          leads && !table.result && t('leads'),
          ...toMove.map((seat) =>
            side.length > 1 ? t('partnerToMove', { name: names[seat] ?? '' }) : t('toMove'),
          ),
        ];
        return (
          <span
            key={index}
            className={styles.side}
            role="img"
            aria-label={spoken.filter(Boolean).join(', ')}
          >
            {side.map((seat, place) => (
              <Fragment key={seat}>
                {place > 0 && '+'}
                {toMove.includes(seat) && <Play size={10} className={styles.toMove} aria-hidden />}
                <bdi>{names[seat]}</bdi>
              </Fragment>
            ))}
            {leads && <Crown size={14} className={styles.crown} aria-hidden />}
            {score !== null && <b>{format.number(score)}</b>}
          </span>
        );
      })}
    </span>
  );
}
