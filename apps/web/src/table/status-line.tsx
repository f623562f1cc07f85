import { Emblem } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { SeatClock } from './seat-clock';
import type { Sitting } from './sitting';
import styles from './table.module.css';
import { useResultText } from './use-result-text';

/** The one line that always says who must do what. */
export function StatusLine({
  sitting,
  behindCurtain,
}: {
  sitting: Sitting;
  behindCurtain: boolean;
}) {
  const t = useTranslations('table');
  const { table, wording, names } = sitting;
  const resultText = useResultText(names);
  const yours = table.decisionId !== null && table.viewer !== 'spectator';
  const seat = yours ? Number(table.viewer) : table.toAct[0];

  const text = () => {
    if (table.result) return resultText(table.result);
    if (table.course.paused || !table.view) return t('paused');
    return behindCurtain ? t('passTheDevice') : wording.prompt(table.view);
  };
  return (
    <div className={styles.status} data-yours={yours || undefined}>
      <span className={styles.emblem}>
        {seat !== undefined && <Emblem seat={seat} size="100%" />}
      </span>
      <p data-prompt>{text()}</p>
      {seat !== undefined && <SeatClock sitting={sitting} seat={seat} />}
    </div>
  );
}
