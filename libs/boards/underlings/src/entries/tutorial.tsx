import { Button } from '@turnstone/ui';
import { dragonOf } from '@turnstone/underlings';
import { useTranslations } from 'next-intl';
import { useMemo, type ReactNode } from 'react';
import { DragonArt } from '../art';
import { Board } from '../table/board';
import { LEARNER, LESSONS, matches, tableAfter } from '../tutorial/lessons';
import { usePlace } from '../tutorial/place';
import styles from '../tutorial/tutorial.module.css';

export { messages } from '../tutorial/messages';

/** When there is nothing to play on the board, the way on takes the focus. */
function takeFocus(element: HTMLElement | null) {
  element?.focus();
}

/** Three rounds on the real board, with a coach. `onwards` is shown when they are over. */
export default function Tutorial({ onwards }: { onwards: ReactNode }) {
  const t = useTranslations('underlingsTutorial');
  const [done, next] = usePlace();
  const { view, events } = useMemo(() => tableAfter(done), [done]);
  const lesson = LESSONS[done];
  const wants = lesson?.wants;
  const text = lesson?.text ?? 'finished';
  const instruction = t.rich(`${text}.text`, { b: (chunks) => <b>{chunks}</b> });
  const hatched = view.players[LEARNER]?.dragons[0];

  return (
    <div className={styles.tutorial}>
      <section className={styles.coach} data-hatched={hatched}>
        {/* The learner's own dragon takes the coach's place once it has hatched. */}
        <DragonArt dragon={dragonOf(hatched ?? 'arbor-whelp')} className={styles.portrait} />
        <div className={styles.words} aria-live="polite" aria-atomic>
          <h2 key={`${text}.title`}>{t(`${text}.title`)}</h2>
          <p key={text}>{instruction}</p>
        </div>
        {lesson ? (
          <Button
            ref={wants || done === 0 ? undefined : takeFocus}
            tone={wants ? 'plain' : 'primary'}
            className={styles.next}
            aria-disabled={wants !== undefined}
            data-legal={wants ? undefined : 'next'}
            onClick={wants ? undefined : next}
          >
            <span key={String(!wants)}>{t(wants ? 'yourMove' : 'next')}</span>
          </Button>
        ) : (
          <div ref={takeFocus} tabIndex={-1} className={styles.onwards} data-finished>
            {onwards}
          </div>
        )}
        <progress value={done} max={LESSONS.length} aria-label={t('progress')} />
      </section>
      <Board
        view={view}
        viewer={LEARNER}
        names={[t('learner'), t('mentor')]}
        over={false}
        canAct={wants !== undefined}
        allows={(action) => wants !== undefined && matches(action, wants)}
        onAction={next}
        step={{ seq: done, events }}
        pointedAt={undefined}
        instruction={wants && instruction}
      />
    </div>
  );
}
