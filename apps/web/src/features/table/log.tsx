import type { LogEntry } from '@turnstone/contracts';
import { Button, FormError } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { Fragment, memo, useLayoutEffect, useRef } from 'react';
import { useMutation } from '../../data';
import styles from './log.module.css';
import type { GameEvent, Kit, TableContext } from './table-context';
import { useLines, type Line } from './use-lines';

/** Within this distance of the end, the log scrolls to follow new entries. */
const FOLLOWING_PX = 48;

type OnPoint = (event: GameEvent | undefined) => void;

interface Props {
  entries: LogEntry[];
  context: Pick<TableContext, 'wording' | 'names' | 'kit'>;
  /** Given if there are earlier entries to fetch. */
  showEarlier?: (() => Promise<void>) | undefined;
  onPoint: OnPoint;
  /** The first step since the viewer's last move, if they may have been away. */
  since?: { seq: number; replay: () => void } | undefined;
}

export function Log({ entries, context, showEarlier, onPoint, since }: Props) {
  const t = useTranslations('log');
  const linesOf = useLines(context);
  const { trigger, errorText } = useMutation(async () => showEarlier?.());
  const scroller = useRef<HTMLElement>(null);
  const following = useRef(true);

  useLayoutEffect(() => {
    const log = scroller.current;
    if (!log) return;
    const follow = () => following.current && log.scrollTo({ top: log.scrollHeight });
    follow();
    const resizing = new ResizeObserver(follow);
    resizing.observe(log);
    return () => resizing.disconnect();
  }, [entries, linesOf]);

  return (
    <section
      ref={scroller}
      className={styles.log}
      aria-label={t('title')}
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < FOLLOWING_PX;
      }}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && onPoint(undefined)}
      onBlur={() => onPoint(undefined)}
    >
      <ol>
        {/* In the list, which it would otherwise move when a page catches up after a long gap. */}
        {showEarlier && (
          <li className={styles.earlier}>
            <Button tone="quiet" onClick={trigger}>
              {t('earlier')}
            </Button>
            <FormError>{errorText}</FormError>
          </li>
        )}
        {entries.map((entry) => (
          <Fragment key={entry.seq}>
            {entry.seq === since?.seq && (
              <li className={styles.since}>
                {t('since')}
                <Button tone="quiet" onClick={since.replay}>
                  {t('replay')}
                </Button>
              </li>
            )}
            <Entry entry={entry} linesOf={linesOf} kit={context.kit} onPoint={onPoint} />
          </Fragment>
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
