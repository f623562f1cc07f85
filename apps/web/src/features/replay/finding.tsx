import type { Mistake } from '@turnstone/contracts';
import { Button, Emblem } from '@turnstone/ui';
import { useFormatter, useTranslations } from 'next-intl';
import { useEffect, useId, useRef } from 'react';
import { useEquityText } from './review-analysis';
import styles from './review.module.css';
import type { ReviewProps } from './review-props';

/** Smaller losses would be shown as zero. */
const LEAST = { points: 0.05, cost: 0.005 };

/** One mistake. The better move stays hidden until it is asked for, so as not to spoil the puzzle. */
export function Finding({
  mistake,
  replay,
  names,
  wording,
  cursor,
  goTo,
}: ReviewProps & { mistake: Mistake }) {
  const t = useTranslations('review');
  const format = useFormatter();
  const equityText = useEquityText();
  const titleId = useId();
  const { seq, seat, played, better, cost, points = 0, equity, reason } = mistake;
  const { view } = replay.momentAt(seq, seat);
  const why = reason && wording.explanation?.(reason.code, reason.params ?? {});

  const unit = replay.game.summary?.(replay.momentAt(seq, 'spectator').view).unit ?? 'points';
  const losses = [
    ...(points >= LEAST.points ? [t(`lost.${unit}`, { count: Math.round(points * 10) / 10 })] : []),
    ...(cost >= LEAST.cost
      ? [t('lost.chance', { share: format.number(cost, { style: 'percent' }) })]
      : []),
  ];

  const Cost = equity === undefined ? 'strong' : 'p';

  const isShown = cursor.seq === seq && cursor.better !== undefined;
  const isTried = cursor.puzzle?.seq === seq;
  const tryButton = useFocusOnLeaving(isTried, cursor.seq === seq && !isShown);
  return (
    <article
      className={styles.mistake}
      aria-labelledby={titleId}
      data-current={isShown || isTried || undefined}
    >
      <h3 id={titleId}>
        <Emblem seat={seat} size={18} />
        {t('at', { name: names[seat] ?? '', step: seq })}
      </h3>
      {equity !== undefined && <strong>{equityText(equity)}</strong>}
      {losses.length > 0 && <Cost>{t('cost', { losses: format.list(losses) })}</Cost>}
      <p>{t('played', { action: wording.action(played, view) })}</p>
      {why && <p className={styles.reason}>{why}</p>}
      {isShown && <p>{t('better', { action: wording.action(better, view) })}</p>}
      <div className={styles.choices}>
        <Button
          ref={tryButton}
          onClick={() => goTo({ seq, perspective: seat, puzzle: { ...mistake } })}
        >
          {t('try')}
        </Button>
        <Button onClick={() => goTo({ seq, perspective: seat, better })}>{t('show')}</Button>
      </div>
    </article>
  );
}

/** Closing a puzzle removes the button that has the focus, which goes back to the one that opened it. */
function useFocusOnLeaving(isOpen: boolean, isStillHere: boolean) {
  const opener = useRef<HTMLButtonElement>(null);
  const wasOpen = useRef(false);
  useEffect(() => {
    if (wasOpen.current && !isOpen && isStillHere) opener.current?.focus();
    wasOpen.current = isOpen;
  }, [isOpen, isStillHere]);
  return opener;
}
