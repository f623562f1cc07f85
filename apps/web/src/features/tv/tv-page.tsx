'use client';

import { MINUTE_MS, type ClubEvent, type TableSummary } from '@turnstone/contracts';
import { useNow } from 'next-intl';
import { Suspense } from 'react';
import { Banners, Loading } from '../../components';
import { useConnectionState, useSession } from '../../data';
import { WithMessages } from '../../games';
import { eventTexts, useEvent } from '../events';
import { TablePage, useWakeLock } from '../table';
import { BoardPage } from './boards';
import { featuredEvent, featuredTables } from './featured';
import { boardsOf, pagesOf } from './pages';
import { Screen, Strip } from './screen';
import { tvTexts } from './texts';
import styles from './tv.module.css';
import { useRecentEvents, useRunningTables } from './use-listings';
import { useProgramme } from './use-programme';

const waiting = (
  <main>
    <Loading />
    <Banners />
  </main>
);

/** The club's big screen, which nobody needs to touch. `code` chooses its event. */
export function TvPage({ code }: { code: string | undefined }) {
  useWakeLock(true);
  if (useSession().user === undefined) return waiting;
  return (
    <Suspense fallback={waiting}>
      <WithMessages of={eventTexts}>
        <WithMessages of={tvTexts}>
          {code === undefined ? <FeaturedEvent /> : <ChosenEvent code={code} />}
        </WithMessages>
      </WithMessages>
    </Suspense>
  );
}

function FeaturedEvent() {
  const now = useNow({ updateInterval: MINUTE_MS });
  const events = useRecentEvents();
  if (!events) return waiting;
  const featured = featuredEvent(events, now.getTime());
  return featured ? <ChosenEvent code={featured.id} isFeatured /> : <Channel />;
}

function ChosenEvent({ code, isFeatured }: { code: string; isFeatured?: boolean }) {
  const { event, isGone } = useEvent(code)?.state ?? {};
  if (isGone) return <Channel unknownCode={isFeatured ? undefined : code} />;
  return event ? <Channel event={event} /> : waiting;
}

interface ChannelProps {
  event?: ClubEvent;
  unknownCode?: string | undefined;
}

function Channel({ event, unknownCode }: ChannelProps) {
  const running = useRunningTables();
  if (!running) return waiting;
  // A new round interrupts whatever is on.
  const key = event && `${event.id} ${event.rounds.length}`;
  return <Scenes key={key} event={event} unknownCode={unknownCode} running={running} />;
}

function Scenes({ event, unknownCode, running }: ChannelProps & { running: TableSummary[] }) {
  const now = useNow({ updateInterval: MINUTE_MS });
  const isOnline = useConnectionState()?.status === 'online';
  const games = featuredTables(running, event, now.getTime());
  // In the list's own order, so that cards don't trade places as scores change.
  const pages = pagesOf(
    event,
    running.filter((table) => games.includes(table)),
  );
  const tableIds = isOnline ? games.map(({ id }) => id) : [];
  const scene = useProgramme({ boards: boardsOf(pages), tableIds });

  if ('tableId' in scene) {
    return (
      <div className={styles.game}>
        <Strip event={event} />
        <TablePage key={scene.tableId} id={scene.tableId} onTv staysPut />
      </div>
    );
  }
  return (
    <Screen event={event} unknownCode={unknownCode}>
      <BoardPage {...scene} pages={pages} event={event} running={running} />
    </Screen>
  );
}
