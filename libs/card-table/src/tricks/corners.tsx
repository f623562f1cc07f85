import type { ScoreRow, TrickView } from '@turnstone/cards';
import { at } from '@turnstone/engine';
import { Dialog } from '@turnstone/ui';
import { clsx } from 'clsx';
import { ClipboardList, History } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { ScoreSheet, type Scoring } from '../scores/scores';
import { LastTrick, TrickGlimpse } from './last-trick';
import styles from './trick-table.module.css';

interface Props<Row extends ScoreRow> {
  view: TrickView<Row>;
  names: string[];
  scoring: Scoring<Row>;
}

/** What a player may look up at any time: the score sheet, and the last trick. */
export function Corners<Row extends ScoreRow>({ view, names, scoring }: Props<Row>) {
  const t = useTranslations('tricks');
  const [open, setOpen] = useState<'sheet' | 'trick'>();
  const close = () => setOpen(undefined);
  const { lastTrick } = view;
  return (
    <>
      <button
        type="button"
        className={clsx(styles.corner, styles.sheet)}
        onClick={() => setOpen('sheet')}
      >
        <ClipboardList size="1.7em" aria-hidden />
        <span>{t('scores.sheet')}</span>
      </button>
      <button
        type="button"
        className={clsx(styles.corner, styles.last)}
        aria-disabled={!lastTrick}
        onClick={() => lastTrick && setOpen('trick')}
      >
        <span>{t('trick.last')}</span>
        {lastTrick ? <TrickGlimpse trick={lastTrick} /> : <History size="1.7em" aria-hidden />}
      </button>
      {open === 'sheet' && (
        <Dialog title={t('scores.sheet')} onClose={close}>
          <ScoreSheet sheet={view.sheet} names={names} scoring={scoring} />
          <p>{scoring.goal}</p>
        </Dialog>
      )}
      {open === 'trick' && lastTrick && (
        <Dialog title={t('trick.last')} onClose={close}>
          <LastTrick trick={lastTrick} names={names} />
          <p>{t('event.took', { name: at(names, lastTrick.taker) })}</p>
        </Dialog>
      )}
    </>
  );
}
