import { FormError } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { Suspense, useMemo, useState } from 'react';
import { Loading } from '../../components';
import { useFetch } from '../../data';
import { listingOf, usePart, WithMessages } from '../../games';
import { Chat } from '../chat';
import { Log, useSuggestionInSight, type GameEvent, type Kit } from '../table';
import { useNames, useResultText } from '../table-summary';
import table from '../table/table.module.css';
import type { ReplaySource, Shown } from './replay-source';
import { ReplayTools } from './replay-tools';
import styles from './replay.module.css';
import { Review } from './review';
import { Transport } from './transport';
import { usePlace } from './use-place';

interface Props {
  source: ReplaySource;
  last: number;
  /** Absent for a file, which is a replay and no more. */
  tableId?: string;
  ownSeat?: number;
  /** Given for a file. */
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
  return (
    <WithMessages of={kit}>
      <Projector {...props} kit={kit} />
    </WithMessages>
  );
}

function Projector({ source, last, tableId, ownSeat, onOpenAnother, kit }: Props & { kit: Kit }) {
  const t = useTranslations();

  const names = useNames(source.seats);
  const resultText = useResultText(names);
  const { place, go, link } = usePlace(source, last, ownSeat, tableId !== undefined);
  const { momentAt, replay, result } = source;
  const { data: shown, errorText } = useFetch(
    ['moment', tableId, place.seq, place.eyes],
    () => momentAt(place.seq, place.eyes),
    { keepPreviousData: true },
  );
  const { useWording } = kit;
  const wording = useWording(names, shown?.viewer ?? 'spectator');
  const onlooker = useWording(names, 'spectator');
  const step = useStep(shown);
  const [pointedAt, setPointedAt] = useState<GameEvent>();

  const ending = shown?.seq === last ? result : null;
  const isThere = shown?.seq === place.seq && shown.viewer === place.eyes;
  const suggested = isThere ? place.better : undefined;
  useSuggestionInSight(suggested);
  const caption = () => {
    if (!shown) return '';
    if (ending) return resultText(ending);
    if (suggested) return t('review.better', { action: wording.action(suggested, shown.view) });
    return onlooker.prompt(shown.view);
  };

  return (
    <div className={table.table} data-seq={shown?.seq}>
      <Transport seq={place.seq} last={last} caption={caption()} onSeek={(seq) => go({ seq })} />
      <section className={table.board} aria-label={t('table.board')}>
        {shown && (
          <kit.Board
            view={shown.view}
            viewer={shown.viewer}
            seatViews={shown.seatViews}
            names={names}
            canAct={false}
            over={ending !== null}
            onAction={ignore}
            step={step}
            pointedAt={pointedAt}
            suggested={suggested}
          />
        )}
      </section>
      <div className={`${table.side} ${styles.side}`}>
        <FormError>{errorText}</FormError>
        <ReplayTools
          {...{ source, names, place, go, link, tableId, ownSeat, onOpenAnother, kit }}
        />
        {replay && tableId && (
          <Review {...{ replay, tableId, names, place, go }} wording={onlooker} />
        )}
        <Log entries={shown?.log ?? []} speaker={{ wording, names, kit }} onPoint={setPointedAt} />
        {tableId && <Chat tableId={tableId} />}
      </div>
    </div>
  );
}

/** A step's events set the board in motion, but only on the way from the step before. */
function useStep(shown: Shown | undefined) {
  const [trail, setTrail] = useState<{ shown?: Shown; before?: Shown }>({});
  if (trail.shown !== shown) setTrail({ shown, before: trail.shown });
  return useMemo(() => {
    const { seq = 0, log = [] } = trail.shown ?? {};
    return { seq, events: (trail.before?.seq === seq - 1 && log.at(-1)?.events) || [] };
  }, [trail]);
}
