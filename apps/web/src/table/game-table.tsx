import type { LiveTable, TableState } from '@turnstone/client';
import { seatsOf, type Table } from '@turnstone/contracts';
import type { Listing } from '@turnstone/ui';
import { useState } from 'react';
import { useSession } from '../account/session';
import { Chat } from '../chat/chat';
import { usePart } from '../games/listings';
import { useHint } from '../hints/use-hint';
import { WithMessages } from '../language/with-messages';
import { api } from '../site/server';
import { Announcer } from './announcer';
import { BoardBox } from './board-box';
import { Controls } from './controls';
import { EndScreen } from './end-screen';
import { Log } from './log';
import { Players } from './players';
import { Questions } from './questions';
import {
  isCalling,
  isStarted,
  type GameEvent,
  type Kit,
  type Sitting,
  type StartedTable,
} from './sitting';
import { StatusLine } from './status-line';
import styles from './table.module.css';
import { useChime } from './use-chime';
import { useHotSeat } from './use-hot-seat';
import { useMoves } from './use-moves';
import { useNames } from './use-names';
import { useWakeLock } from './use-wake-lock';

interface Props<Shown> {
  live: LiveTable;
  state: TableState;
  table: Shown;
  onTv: boolean;
}

/** Loads a game's board and texts, and plays on them. */
export function GameTable({ listing, table, ...rest }: Props<Table> & { listing: Listing }) {
  const kit = usePart(listing.kit).default as Kit;
  return (
    <WithMessages of={kit}>
      {isStarted(table) && <Game kit={kit} table={table} {...rest} />}
    </WithMessages>
  );
}

function Game({ kit, live, state, table, onTv }: Props<StartedTable> & { kit: Kit }) {
  const { user } = useSession();
  const names = useNames(table.seats);
  const { useWording } = kit;
  const wording = useWording(names, table.viewer);
  const own = onTv
    ? []
    : seatsOf(table, user?.id).filter((seat) => !table.course.seats[seat]?.resigned);
  const sitting: Sitting = { ...state, live, table, kit, names, wording, own };

  const moves = useMoves(sitting);
  const { sending, command, refused } = moves;
  const { nextPlayer, logIsPrivate } = useHotSeat(sitting);
  const [pointedAt, setPointedAt] = useState<GameEvent>();
  const [scoresClosed, setScoresClosed] = useState(false);
  const hint = useHint(sitting);
  useChime(isCalling(table));
  useWakeLock(onTv || (!table.result && table.clock.kind !== 'correspondence'));

  const first = state.log[0]?.seq ?? 1;
  const showEarlier = async () => {
    const params = { id: table.id, seat: table.viewer, before: first };
    const { log: earlier } = await api('GET /api/tables/:id/log', { params });
    if (live.get().table?.viewer === table.viewer) live.prepend(earlier);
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
        sitting={sitting}
        command={command}
        behindCurtain={nextPlayer !== undefined}
        hint={hint.action}
      />
      <BoardBox
        sitting={sitting}
        moves={moves}
        nextPlayer={nextPlayer}
        pointedAt={pointedAt}
        suggested={sending ? undefined : hint.action}
      />
      <div className={styles.side}>
        <Players sitting={sitting} />
        {!onTv && (
          <Controls
            key={table.status}
            sitting={sitting}
            command={command}
            hint={hint}
            onScores={() => setScoresClosed(false)}
          />
        )}
        <Log
          entries={logIsPrivate ? [] : state.log}
          speaker={sitting}
          showEarlier={first > 1 ? showEarlier : undefined}
          onPoint={setPointedAt}
        />
        {!onTv && <Chat tableId={table.id} className={styles.chat} />}
      </div>
      <Announcer sitting={sitting} hushed={logIsPrivate} />
      <Questions sitting={sitting} command={command} refused={refused} hint={hint} />
      {table.result && !scoresClosed && (
        <EndScreen
          sitting={sitting}
          result={table.result}
          onTv={onTv}
          onClose={() => setScoresClosed(true)}
        />
      )}
    </div>
  );
}
