import type { ScoreRow, TrickView } from '@turnstone/cards';
import { Button } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent, useState } from 'react';
import { DealScores, type Scoring } from '../scores/scores';
import { LastTrick } from './last-trick';
import { Panel } from './panel';
import styles from './pause.module.css';

const PAUSE_MS = 8000;

interface Props<Row extends ScoreRow> {
  view: TrickView<Row>;
  names: string[];
  scoring: Scoring<Row>;
  canAct: boolean;
  goOn: () => void;
}

/** How the last deal ended. It is no dialog: the new hand stays in sight, and can be played. */
export function Pause<Row extends ScoreRow>({ view, names, scoring, canAct, goOn }: Props<Row>) {
  const t = useTranslations('tricks.pause');
  // Somebody who has reached it by keyboard or screen reader takes as long as they like.
  const [hasFocus, setHasFocus] = useState(false);
  const timeUp = useEffectEvent(goOn);
  useEffect(() => {
    const timer = hasFocus ? undefined : setTimeout(timeUp, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [hasFocus]);

  const row = view.sheet.at(-1);
  if (!row) return null;
  const title = t('title', { deal: row.deal });
  return (
    <div className={styles.room}>
      <Panel
        aria-label={title}
        className={styles.pause}
        data-pause
        onFocus={() => setHasFocus(true)}
        onBlur={() => setHasFocus(false)}
      >
        <p className={styles.title}>{title}</p>
        <div className={styles.scores}>
          <DealScores row={row} names={names} scoring={scoring} />
        </div>
        {view.lastTrick && <LastTrick trick={view.lastTrick} names={names} />}
        <Button tone="primary" data-legal={canAct ? '' : undefined} onClick={goOn}>
          {t('goOn')}
        </Button>
      </Panel>
    </div>
  );
}
