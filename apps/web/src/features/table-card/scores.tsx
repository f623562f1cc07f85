import type { TableSummary } from '@turnstone/contracts';
import { Crown, Play } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { standingsAt } from './standings';
import styles from './table-card.module.css';

/** Who sits at a table, with their scores, who leads and who is to move. */
export function Scores({ table, names }: { table: TableSummary; names: string[] }) {
  const t = useTranslations('lobby.card');
  const scoreText = useTranslations('score');
  const format = useFormatter();
  if (table.status === 'open')
    return (
      <span>{format.list(names.filter((_, seat) => table.seats[seat]?.kind !== 'open'))}</span>
    );

  const standings = standingsAt(table);
  const unit = table.progress?.summary?.unit;
  return (
    <span className={styles.scores}>
      {names.map((name, seat) => {
        const { score = null, leads = false } = standings[seat] ?? {};
        const toMove = table.toAct.includes(seat);
        const spoken = [
          name,
          score !== null && (unit ? scoreText(unit, { score }) : format.number(score)),
          leads && !table.result && t('leads'),
          toMove && t('toMove'),
        ];
        return (
          <span
            key={seat}
            className={styles.seat}
            role="img"
            aria-label={spoken.filter(Boolean).join(', ')}
          >
            {toMove && <Play size={10} className={styles.toMove} aria-hidden />}
            <bdi>{name}</bdi>
            {leads && <Crown size={14} className={styles.crown} aria-hidden />}
            {score !== null && <b>{format.number(score)}</b>}
          </span>
        );
      })}
    </span>
  );
}
