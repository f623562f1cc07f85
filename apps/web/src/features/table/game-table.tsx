import type { LiveTable, TableState } from '@turnstone/client';
import { seatsOf, type Table } from '@turnstone/contracts';
import { usePageMark, type Listing } from '@turnstone/ui';
import { lazy, Suspense, useDeferredValue, useState } from 'react';
import { onDemand } from '../../components';
import { api, useSession } from '../../data';
import { Preload, usePart, WithMessages } from '../../games';
import { Chat } from '../chat';
import { useNames } from '../table-summary';
import { Announcer } from './announcer';
import { BoardBox } from './board-box';
import { Controls } from './controls';
import { EndScreen } from './end-screen';
import { Log } from './log';
import { standingOrders } from './orders';
import { Players } from './players';
import { StoppedOrders, TableBanners } from './table-banners';
import { StatusLine } from './status-line';
import {
  isViewersTurn,
  isStarted,
  type GameEvent,
  type Kit,
  type StartedTable,
  type TableContext,
} from './table-context';
import styles from './table.module.css';
import { useCatchUp } from './use-catch-up';
import { useChime } from './use-chime';
import { useHint } from './use-hint';
import { useHotSeat } from './use-hot-seat';
import { useMoves } from './use-moves';
import { usePace } from './use-pace';
import { useWakeLock } from './use-wake-lock';

const OrdersDialog = onDemand(async () => (await import('./orders-dialog')).OrdersDialog);
// The game can be played without them.
const CorrespondenceBanners = lazy(() =>
  import('./correspondence-banners').catch(() => ({ default: () => null })),
);
const DeadlineBanner = lazy(() =>
  import('./deadline-banner').catch(() => ({ default: () => null })),
);

interface Props<TableType> {
  live: LiveTable | undefined;
  state: TableState;
  table: TableType;
  onTv: boolean;
}

/** Loads a game's board and texts, and plays on them. */
export function GameTable({ listing, table, ...rest }: Props<Table> & { listing: Listing }) {
  const kit = usePart(listing.kit).default as Kit;
  return (
    <WithMessages of={kit}>
      <Preload of={[listing.kit]} />
      {isStarted(table) && <Game kit={kit} table={table} {...rest} />}
    </WithMessages>
  );
}

function Game({ kit, live, state, table, onTv }: Props<StartedTable> & { kit: Kit }) {
  const { user } = useSession();
  const names = useNames(table.seats);
  const { useWording } = kit;
  const wording = useWording(names, table.viewer, table.options);
  const own = onTv
    ? []
    : seatsOf(table, user?.id).filter((seat) => !table.course.seats[seat]?.resigned);
  const context: TableContext = { ...state, live, table, kit, names, wording, own };

  const moves = useMoves(context);
  const { sending, command, refused } = moves;
  const { nextPlayer, logIsPrivate } = useHotSeat(context);
  const [pointedAt, setPointedAt] = useState<GameEvent>();
  const [scoresClosed, setScoresClosed] = useState(false);
  // A result is new until it is first closed, to someone who saw the game run.
  const [isResultNew, setResultNew] = useState(!table.result);
  const hint = useHint(context);
  const catchUp = useCatchUp(context);
  const [ordersOpen, setOrdersOpen] = useState(false);
  const orders = standingOrders(context, moves, () => setOrdersOpen(true));
  const openOrders = orders?.open;
  usePageMark('shows-board');
  usePace(table);
  useChime(isViewersTurn(table));
  useWakeLock(onTv || (!table.result && table.clock.kind !== 'correspondence'));

  // The log is long, and must be scrolled to its end, so it is drawn once the board can be played on.
  const showsLog = useDeferredValue(live !== undefined) && !logIsPrivate;
  const first = state.log[0]?.seq ?? 1;
  const showEarlier = async () => {
    const params = { id: table.id, seat: table.viewer, before: first };
    const { log: earlier } = await api('GET /api/tables/:id/log', { params });
    if (live?.get().table?.viewer === table.viewer) live.prepend(earlier);
  };

  return (
    <div
      className={styles.table}
      data-game-table
      data-seq={table.seq}
      data-sending={sending || undefined}
      data-over={table.result?.kind}
    >
      <StatusLine
        context={context}
        command={command}
        sending={sending}
        behindCurtain={nextPlayer !== undefined}
        hint={hint.action}
      />
      <BoardBox
        context={context}
        moves={moves}
        nextPlayer={nextPlayer}
        pointedAt={pointedAt}
        catchUp={catchUp}
        orders={orders}
        suggested={sending ? undefined : hint.action}
      />
      <div className={styles.side}>
        <Players context={context} />
        {!onTv && (
          <Controls
            key={table.status}
            context={context}
            command={command}
            hint={hint}
            onOrders={openOrders}
            onScores={() => setScoresClosed(false)}
          />
        )}
        <Log
          entries={showsLog ? state.log : []}
          context={context}
          showEarlier={showsLog && first > 1 ? showEarlier : undefined}
          onPoint={setPointedAt}
          since={catchUp.missed[0] && { seq: catchUp.missed[0].seq, replay: catchUp.replay }}
        />
        {!onTv && <Chat tableId={table.id} className={styles.chat} />}
      </div>
      <Announcer context={context} muted={logIsPrivate} />
      <TableBanners context={context} command={command} refused={refused} hint={hint}>
        {openOrders && <StoppedOrders context={context} moves={moves} openOrders={openOrders} />}
        {live && table.clock.kind === 'correspondence' && own.length === 1 && (
          <Suspense>
            <CorrespondenceBanners context={context} catchUp={catchUp} openOrders={openOrders} />
          </Suspense>
        )}
        {live && table.event && (
          <Suspense>
            <DeadlineBanner event={table.event} />
          </Suspense>
        )}
      </TableBanners>
      {ordersOpen && orders && kit.orders && (
        <OrdersDialog
          context={context}
          moves={moves}
          orders={orders}
          load={kit.orders}
          onClose={() => setOrdersOpen(false)}
        />
      )}
      {table.result && !scoresClosed && (
        <EndScreen
          context={context}
          result={table.result}
          onTv={onTv}
          isNew={isResultNew}
          onClose={() => {
            setScoresClosed(true);
            setResultNew(false);
          }}
        />
      )}
    </div>
  );
}
