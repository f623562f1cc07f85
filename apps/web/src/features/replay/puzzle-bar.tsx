import { Button } from '@turnstone/ui';
import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useRef } from 'react';
import type { TableContext } from '../table';
import styles from './replay.module.css';
import type { Puzzle } from './use-puzzle';

interface Props {
  puzzle: Puzzle;
  /** The player's own, from before the move. */
  view: object;
  wording: TableContext['wording'];
  onClose: () => void;
}

/** Takes the place of the playback controls while a position is tried again. */
export function PuzzleBar({ puzzle, view, wording, onClose }: Props) {
  const t = useTranslations('review');
  const { mistake, status, refusal, retry, showAnswer } = puzzle;

  // The button or piece that had the focus is gone after each of these changes.
  const caption = useRef<HTMLParagraphElement>(null);
  useEffect(() => caption.current?.focus({ preventScroll: true }), [mistake, status]);
  useEffect(() => {
    scrollTo({ top: 0 });
  }, [mistake]);

  const words = () => {
    if (refusal) return wording.refusal(refusal.code, refusal.params ?? {}) ?? t('puzzle.illegal');
    if (status === 'shown') return t('better', { action: wording.action(mistake.better, view) });
    return t(`puzzle.${status}`, { prompt: wording.prompt(view) });
  };
  const isWrong = status === 'repeated' || status === 'missed';
  return (
    <div className={`${styles.playback} ${styles.puzzle}`} data-status={status}>
      <p ref={caption} tabIndex={-1} data-prompt aria-live="polite">
        {words()}
      </p>
      {status !== 'open' && (
        <Button tone={isWrong ? 'primary' : undefined} onClick={retry}>
          {t('puzzle.retry')}
        </Button>
      )}
      {(status === 'open' || isWrong) && <Button onClick={showAnswer}>{t('puzzle.answer')}</Button>}
      <Button tone="quiet" aria-label={t('puzzle.close')} onClick={onClose}>
        <X aria-hidden />
      </Button>
    </div>
  );
}
