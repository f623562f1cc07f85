import type { BoardProps } from '@turnstone/ui';
import {
  finishersOf,
  legalActions,
  tableSizeOf,
  type Action,
  type Event,
  type Order,
  type View,
} from '@turnstone/underlings';
import { useMemo, useRef, type ReactNode } from 'react';
import { changedBy, touchedBy } from '../motion/cues';
import { useMotion } from '../motion/use-motion';
import { usePlay } from '../play/use-play';
import { Sheets } from '../sheets/sheets';
import { useVocabulary } from '../words/vocabulary';
import { BehindSheet } from './behind-sheet';
import styles from './board.module.css';
import { Dock } from './dock';
import { Field } from './field';
import { useFocusKeeper, useLegalInSight } from './focus';
import { Ground } from './ground';
import { useKeys } from './keys';
import { Players } from './players';
import { Progress } from './progress';
import { SceneContext } from './scene';

interface Props extends BoardProps<View, Action, Event, Order> {
  /** Narrows the legal actions, for a lesson. */
  allows?: (action: Action) => boolean;
  /** What a lesson asks for, to be repeated in a sheet that covers it. */
  instruction?: ReactNode;
}

export function Board(props: Props) {
  const { view, viewer, names, over, canAct, onAction, step, pointedAt, suggested, allows } = props;
  const words = useVocabulary();
  const table = useRef<HTMLDivElement>(null);
  const stage = useRef<HTMLDivElement>(null);

  const legal = useMemo(
    () => (canAct && viewer !== 'spectator' ? legalActions(view, viewer) : []),
    [view, viewer, canAct],
  );

  const finishers = useMemo(
    () => view.ground.map((_, slot) => (over ? [] : finishersOf(view, slot))),
    [view, over],
  );

  const { animateOwn, untold } = useMotion(table, stage, step);
  const play = usePlay({ view, seq: step.seq, legal, allows, suggested }, (action, { events }) => {
    animateOwn(events[0]);
    onAction(action);
  });
  useFocusKeeper(table, canAct);
  const onKeyDown = useKeys(table, play.cancel);
  const choice = [step.seq, ...play.selection, ...play.suggestions.keys()].join();
  useLegalInSight(table, play.marks.size > 0 ? choice : undefined);

  const { missed, orders } = props;
  const changed = useMemo(() => changedBy(missed ?? []), [missed]);
  const touched = pointedAt ? touchedBy(pointedAt) : changed;
  const recent = props.recent ?? step.events;
  const scene = {
    view,
    viewer,
    names,
    over,
    play,
    words,
    touched,
    finishers,
    recent,
    untold,
    orders,
  };
  return (
    <div className={styles.box} onKeyDown={onKeyDown}>
      <BehindSheet scene={scene}>
        <div
          ref={table}
          role="group"
          aria-label={words.t('table.keys')}
          tabIndex={-1}
          className={styles.table}
          data-rows={tableSizeOf(view).rows}
          data-watching={viewer === 'spectator' || undefined}
        >
          <Progress />
          <Ground />
          <Field />
          {viewer !== 'spectator' && <Dock seat={viewer} />}
          <Players />
          <p className={styles.keys} aria-hidden>
            <small>{words.t('table.keys')}</small>
          </p>
          <div ref={stage} className={styles.stage} aria-hidden />
        </div>
      </BehindSheet>
      <SceneContext value={scene}>
        <Sheets instruction={props.instruction} />
      </SceneContext>
    </div>
  );
}
