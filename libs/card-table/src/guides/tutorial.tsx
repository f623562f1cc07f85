import type { CardOrder } from '@turnstone/cards';
import type { Typed } from '@turnstone/engine';
import type { BoardProps } from '@turnstone/ui';
import { Coached, LessonsOver } from '@turnstone/ui/guides';
import { useTranslations } from 'next-intl';
import { useEffect, useMemo, useState, type ComponentType, type ReactNode } from 'react';
import { follow, LEARNER, type Script } from './script';

/** How long the others take over a move, and over the lead after a trick has been taken. */
const MOVE_MS = 700;
const AFTER_TRICK_MS = 1500;

const SEATS = ['you', 'west', 'north', 'east'];

interface Props<
  State extends object,
  Action extends Typed,
  View extends object,
  Event extends Typed,
> {
  script: Script<State, Action, View, Event>;
  Board: ComponentType<BoardProps<View, Action, Event, CardOrder>>;
  /** Takes the board's place once the lessons are over. */
  Scores: ComponentType<{ view: View; names: string[] }>;
  /** Has a `title` and a `text` for each lesson and for `finished`. */
  namespace: string;
  /** Is shown when the lessons are over. */
  onwards: ReactNode;
}

/** A scripted deal on the real board, with a coach above it. */
export function ScriptedTutorial<
  State extends object,
  Action extends Typed,
  View extends object,
  Event extends Typed,
>({ script, Board, Scores, namespace, onwards }: Props<State, Action, View, Event>) {
  const t = useTranslations(namespace);
  const shared = useTranslations('cardGuides.tutorial');
  const { start, tick, goOn, act } = useMemo(() => follow(script), [script]);
  const [progress, setProgress] = useState(start);
  const [strayedAt, setStrayedAt] = useState<typeof progress>();
  const { state, done, wanted, pending, step } = progress;
  const view = useMemo(() => script.rules.view(state, LEARNER), [script, state]);

  useEffect(() => {
    if (pending.length === 0) return;
    const wait = step.events.some(({ type }) => type === 'took') ? AFTER_TRICK_MS : MOVE_MS;
    const timer = setTimeout(() => setProgress(tick), wait);
    return () => clearTimeout(timer);
  }, [pending, step, tick]);

  function onAction(action: Action) {
    if (!act(progress, action)) setStrayedAt(progress);
    // A board may send several actions at once, such as the three cards of a pass.
    else setProgress((latest) => act(latest, action) ?? latest);
  }

  const lesson = script.lessons[done];
  const text = lesson?.text ?? 'finished';
  const isRead = lesson && wanted.length === 0 && pending.length === 0;
  const names = SEATS.map((seat) => shared(`seats.${seat}`));
  const hasStrayed = strayedAt === progress;
  return (
    <Coached
      title={hasStrayed ? shared('strayed') : t(`${text}.title`)}
      text={t.rich(`${text}.text`, { b: (words) => <b>{words}</b> })}
      hasStrayed={hasStrayed}
      isFirst={done === 0}
      next={isRead ? { label: shared('next'), go: () => setProgress(goOn(progress)) } : undefined}
      count={lesson && shared('count', { lesson: done + 1, lessons: script.lessons.length })}
    >
      {lesson ? (
        <Board
          view={view}
          viewer={LEARNER}
          names={names}
          over={script.rules.toAct(state).length === 0}
          canAct={wanted.length > 0}
          onAction={onAction}
          step={step}
          suggested={wanted[0]}
          pointedAt={undefined}
        />
      ) : (
        <LessonsOver onwards={onwards}>
          <Scores view={view} names={names} />
        </LessonsOver>
      )}
    </Coached>
  );
}
