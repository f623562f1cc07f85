import type { Action } from '@turnstone/backgammon';
import { sameJson } from '@turnstone/engine';
import { joined, messagesFrom } from '@turnstone/ui';
import { Coached, LessonsOver } from '@turnstone/ui/guides';
import { useTranslations } from 'next-intl';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { Figure } from '../guides/figure';
import { lessons } from '../guides/lessons';
import { boards, READER } from '../guides/positions';
import { Board } from '../table/board';
import { messages as boardMessages } from '../words/messages';

export const messages = joined(
  boardMessages,
  messagesFrom({
    en: () => import('../messages/tutorial/en.json'),
    fr: () => import('../messages/tutorial/fr.json'),
    de: () => import('../messages/tutorial/de.json'),
  }),
);

export default function Tutorial({ onwards }: { onwards: ReactNode }) {
  const t = useTranslations('backgammonTutorial');
  const [done, setDone] = useState(0);
  const [strayedAt, setStrayedAt] = useState<number>();
  const lesson = lessons[done];
  const text = `lessons.${lesson?.text ?? 'finished'}`;
  const goOn = () => setDone(done + 1);

  // A new position is a jump. The one that a move leads to is not, so that its checkers glide.
  const seq = lessons.findLastIndex(({ wants }, index) => wants && index <= done);
  const step = useMemo(() => ({ seq, events: [] }), [seq]);

  // The button that led here is gone.
  useEffect(() => {
    document
      .querySelector<HTMLElement>('[data-legal][data-suggested]')
      ?.focus({ preventScroll: true });
  }, [done]);

  function onAction(action: Action) {
    if (sameJson(action, lesson?.wants)) goOn();
    else setStrayedAt(done);
  }

  return (
    <Coached
      title={strayedAt === done ? t('strayed') : t(`${text}.title`)}
      text={t.rich(`${text}.text`, { b: (words) => <b>{words}</b> })}
      hasStrayed={strayedAt === done}
      isFirst={done === 0}
      next={lesson && !lesson.wants ? { label: t('next'), go: goOn } : undefined}
      count={lesson && t('count', { lesson: done + 1, lessons: lessons.length })}
    >
      {lesson ? (
        <Board
          view={lesson.view}
          viewer={READER}
          names={[t('you'), t('rival')]}
          canAct={lesson.wants !== undefined}
          over={false}
          onAction={onAction}
          step={step}
          suggested={lesson.wants}
          pointedAt={undefined}
        />
      ) : (
        <LessonsOver onwards={onwards}>
          <Figure board={boards.start}>{t('opening')}</Figure>
        </LessonsOver>
      )}
    </Coached>
  );
}
