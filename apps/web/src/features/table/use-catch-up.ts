import type { LogEntry, Moment } from '@turnstone/contracts';
import { useEffect, useMemo, useState } from 'react';
import { api } from '../../data';
import type { TableContext } from './table-context';

const STEP_MS = 900;

export interface CatchUp {
  /** The steps since the viewer's last move, in a correspondence game. */
  missed: LogEntry[];
  /** The position on show while they are replayed. */
  moment: Moment | undefined;
  /** How many of them the replay has shown. Absent unless it runs. */
  shown: number | undefined;
  replay: () => void;
  stop: () => void;
}

/** What a player missed since their last move, and a replay of it on the table's own board. */
export function useCatchUp({ table, log }: TableContext): CatchUp {
  const { id, viewer, seq: last } = table;
  const from =
    table.clock.kind === 'correspondence' && !table.result ? table.lastOwnMove : undefined;
  const missed = useMemo(() => log.filter(({ seq }) => seq > (from ?? Infinity)), [log, from]);
  const [wanted, setWanted] = useState<number>();
  const [moment, setMoment] = useState<Moment>();
  const isReplaying = wanted !== undefined && from !== undefined && wanted <= last;

  useEffect(() => {
    if (!isReplaying) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isCurrent = true;
    const show = (loaded: Moment) => {
      if (!isCurrent) return;
      setMoment(loaded);
      timer = setTimeout(() => setWanted(wanted < last ? wanted + 1 : undefined), STEP_MS);
    };
    // If a step can't be fetched, the board goes back to the present.
    api('GET /api/tables/:id/moments/:seq', { params: { id, seq: wanted, seat: viewer } }).then(
      show,
      () => setWanted(undefined),
    );
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [id, viewer, wanted, last, isReplaying]);

  return {
    missed,
    moment: isReplaying ? moment : undefined,
    shown: isReplaying ? wanted - from : undefined,
    replay() {
      setMoment(undefined);
      setWanted(from);
    },
    stop: () => setWanted(undefined),
  };
}
