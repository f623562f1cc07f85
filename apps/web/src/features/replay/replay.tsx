import { FormError, usePageMark } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { Suspense, useMemo, useState } from 'react';
import { Loading } from '../../components';
import { useFetch } from '../../data';
import { listingOf, usePart, WithMessages } from '../../games';
import { Chat } from '../chat';
import { Log, useScrollToSuggestion, type GameEvent, type Kit } from '../table';
import { useNames, useResultText } from '../table-summary';
import table from '../table/table.module.css';
import type { ReplaySource, ReplayFrame } from './replay-source';
import { ReplayTools } from './replay-tools';
import { reviewTextsOf } from './review-texts';
import styles from './replay.module.css';
import { Review } from './review';
import { PlaybackControls } from './playback-controls';
import { PuzzleBar } from './puzzle-bar';
import { useCursor } from './use-cursor';
import { usePuzzle } from './use-puzzle';

interface Props {
  source: ReplaySource;
  last: number;
  /** Absent for an imported file. */
  tableId?: string;
  ownSeat?: number;
  /** Only for an imported file. */
  onOpenAnother?: () => void;
}

const ignore = () => undefined;

/** Loads a game's board and texts, and shows a replay on them. */
export function Replay(props: Props) {
  return (
    <Suspense fallback={<Loading />}>
      <WithKit {...props} />
    </Suspense>
  );
}

function WithKit(props: Props) {
  const listing = listingOf(props.source.game);
  if (!listing) throw new RangeError(`${props.source.game} has no board`);
  const kit = usePart(listing.kit).default as Kit;
  const reviewTexts = reviewTextsOf(kit);
  return (
    <WithMessages of={kit}>
      <WithMessages of={reviewTexts}>
        <ReplayPlayer {...props} kit={kit} />
      </WithMessages>
    </WithMessages>
  );
}

function ReplayPlayer({
  source,
  last,
  tableId,
  ownSeat,
  onOpenAnother,
  kit,
}: Props & { kit: Kit }) {
  const t = useTranslations();
  usePageMark('shows-board');
  usePageMark('shows-replay');

  const names = useNames(source.seats);
  const resultText = useResultText(source.sides, names);
  const { cursor, goTo, link } = useCursor(source, last, ownSeat, tableId !== undefined);
  const { momentAt, replay, result } = source;
  const { data: frame, errorText } = useFetch(
    ['moment', tableId, cursor.seq, cursor.perspective],
    () => momentAt(cursor.seq, cursor.perspective),
    { keepPreviousData: true },
  );
  const { useWording } = kit;
  const wording = useWording(names, frame?.viewer ?? 'spectator', source.options);
  const onlooker = useWording(names, 'spectator', source.options);
  const step = useStep(frame);
  const [pointedAt, setPointedAt] = useState<GameEvent>();

  const ending = frame?.seq === last ? result : null;
  const isCurrent = frame?.seq === cursor.seq && frame.viewer === cursor.perspective;
  const puzzle = usePuzzle(replay, isCurrent ? cursor.puzzle : undefined);
  const better = puzzle?.status === 'shown' ? puzzle.mistake.better : cursor.better;
  const suggested = isCurrent ? better : undefined;
  useScrollToSuggestion(suggested);
  const caption = () => {
    if (!frame) return '';
    if (ending) return resultText(ending);
    if (suggested) return t('review.better', { action: wording.action(suggested, frame.view) });
    return onlooker.prompt(frame.view);
  };

  return (
    <div className={table.table} data-seq={frame?.seq}>
      {frame && puzzle ? (
        <PuzzleBar puzzle={puzzle} view={frame.view} wording={wording} onClose={() => goTo({})} />
      ) : (
        <PlaybackControls
          seq={cursor.seq}
          last={last}
          caption={caption()}
          onSeek={(seq) => goTo({ seq })}
        />
      )}
      <section className={table.board} aria-label={t('table.board')}>
        {frame && (
          <kit.Board
            key={puzzle?.setUps}
            view={puzzle?.tried ? kit.foresee(frame.view, puzzle.tried) : frame.view}
            viewer={frame.viewer}
            seatViews={frame.seatViews}
            names={names}
            canAct={puzzle?.status === 'open'}
            over={ending !== null}
            onAction={puzzle?.attempt ?? ignore}
            step={puzzle ? { seq: step.seq, events: [] } : step}
            pointedAt={pointedAt}
            suggested={suggested}
            inPuzzle={puzzle !== undefined}
          />
        )}
      </section>
      <div className={`${table.side} ${styles.side}`}>
        <FormError>{errorText}</FormError>
        <ReplayTools
          {...{ source, names, cursor, goTo, link, tableId, ownSeat, onOpenAnother, kit }}
        />
        {replay && tableId && (
          <Review {...{ replay, tableId, names, cursor, goTo }} wording={onlooker} />
        )}
        <Log entries={frame?.log ?? []} context={{ wording, names, kit }} onPoint={setPointedAt} />
        {tableId && <Chat tableId={tableId} />}
      </div>
    </div>
  );
}

/** The step for the board to animate. It has events only after moving forward by one. */
function useStep(frame: ReplayFrame | undefined) {
  const [frames, setFrames] = useState<{ frame?: ReplayFrame; before?: ReplayFrame }>({});
  if (frames.frame !== frame) setFrames({ frame, before: frames.frame });
  return useMemo(() => {
    const { seq = 0, log = [] } = frames.frame ?? {};
    return { seq, events: (frames.before?.seq === seq - 1 && log.at(-1)?.events) || [] };
  }, [frames]);
}
