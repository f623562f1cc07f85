import type { BoardProps } from '@turnstone/ui';
import { tableSizeOf, type Action, type Event, type View } from '@turnstone/underlings';
import { useMemo, useRef } from 'react';
import { touchedBy } from '../motion/cues';
import { useMotion } from '../motion/use-motion';
import { legalActions } from '../play/foresight';
import { usePlay } from '../play/use-play';
import { Sheets } from '../sheets/sheets';
import { useVocabulary } from '../words/vocabulary';
import styles from './board.module.css';
import { Dock } from './dock';
import { Field } from './field';
import { focusNextLegal, useFocusKeeper, useLegalInSight } from './focus';
import { Ground } from './ground';
import { Players } from './players';
import { Progress } from './progress';
import { SceneContext } from './scene';

interface Props extends BoardProps<View, Action, Event> {
  /** Narrows the legal actions, for a lesson. */
  allows?: (action: Action) => boolean;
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

  const animateOwn = useMotion(table, stage, step);
  const play = usePlay({ view, seq: step.seq, legal, allows, suggested }, (action, { events }) => {
    animateOwn(events[0]);
    onAction(action);
  });
  useFocusKeeper(table);
  const choice = [step.seq, ...play.selection, ...play.suggestions.keys()].join();
  useLegalInSight(table, play.marks.size > 0 ? choice : undefined);

  const touched = pointedAt ? touchedBy(pointedAt) : new Set<string>();
  return (
    <SceneContext value={{ view, viewer, names, over, play, words, touched }}>
      <div
        className={styles.box}
        onKeyDown={(event) => {
          if (event.key === 'Escape') play.cancel();
          if (event.key === 'n' && !event.ctrlKey && !event.metaKey) focusNextLegal(table.current);
        }}
      >
        <div
          ref={table}
          className={styles.table}
          data-rows={tableSizeOf(view).rows}
          data-watching={viewer === 'spectator' || undefined}
        >
          <Progress />
          <Ground />
          <Field />
          {viewer !== 'spectator' && <Dock seat={viewer} />}
          <Players />
          <p className={styles.keys}>{words.t('table.keys')}</p>
          <div ref={stage} className={styles.stage} aria-hidden />
        </div>
        <Sheets />
      </div>
    </SceneContext>
  );
}
