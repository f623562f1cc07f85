import type { LogEntry } from '@turnstone/contracts';
import { Button, Complaint } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { memo, useLayoutEffect, useRef } from 'react';
import { api } from '../site/server';
import { useAttempt } from '../site/use-attempt';
import styles from './log.module.css';
import type { GameEvent, Kit, Sitting } from './sitting';
import { useLines, type Line } from './use-lines';

/** A reader this close to the end is following the game, and is kept there. */
const FOLLOWING_PX = 48;

type OnPoint = (event: GameEvent | undefined) => void;

export function Log(props: { sitting: Sitting; hidden: boolean; onPoint: OnPoint }) {
  const t = useTranslations('log');
  const { live, table, log, kit } = props.sitting;
  const linesOf = useLines(props.sitting);
  const { attempt, complaint } = useAttempt();
  const scroller = useRef<HTMLElement>(null);
  const following = useRef(true);

  useLayoutEffect(() => {
    if (following.current) scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }, [log, linesOf, props.hidden]);

  const first = log[0]?.seq ?? 1;
  const showEarlier = async () => {
    const params = { id: table.id, seat: table.viewer, before: first };
    const { log: earlier } = await api('GET /api/tables/:id/log', { params });
    if (live.get().table?.viewer === table.viewer) live.prepend(earlier);
  };

  return (
    <section
      ref={scroller}
      className={styles.log}
      aria-label={t('title')}
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < FOLLOWING_PX;
      }}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && props.onPoint(undefined)}
      onBlur={() => props.onPoint(undefined)}
    >
      {first > 1 && (
        <Button tone="quiet" onClick={() => attempt(showEarlier)}>
          {t('earlier')}
        </Button>
      )}
      <Complaint>{complaint}</Complaint>
      <ol>
        {!props.hidden &&
          log.map((entry) => (
            <Entry
              key={entry.seq}
              entry={entry}
              linesOf={linesOf}
              kit={kit}
              onPoint={props.onPoint}
            />
          ))}
      </ol>
    </section>
  );
}

interface EntryProps {
  entry: LogEntry;
  linesOf: (entry: LogEntry) => Line[];
  kit: Kit;
  onPoint: OnPoint;
}

const Entry = memo(function Entry({ entry, linesOf, kit, onPoint }: EntryProps) {
  const styleOf = (event?: GameEvent) => {
    if (!event) return styles.notice;
    return kit.isHeading(event) ? styles.heading : undefined;
  };
  return linesOf(entry).map(({ text, event }, line) => (
    <li key={line} className={styleOf(event)} onPointerEnter={() => onPoint(event)}>
      {text}
    </li>
  ));
});
