import type { GameRecord, Moment, Result, Seat, Viewer } from '@turnstone/contracts';
import type { GameReplay } from '@turnstone/records';
import { api } from '../../data';

/** Whose view a replay shows. */
export type Eyes = Viewer | 'all';

export interface Shown extends Moment {
  viewer: Viewer;
  seatViews?: object[];
}

/** A game that can be looked back on: a finished one, whole, or what is public of a running one. */
export interface ReplaySource {
  game: string;
  seats: (Seat | GameRecord['seats'][number])[];
  result: Result | null;
  replay?: GameReplay;
  momentAt: (seq: number, eyes: Eyes) => Promise<Shown>;
}

export function wholeGame(replay: GameReplay): ReplaySource {
  const { game, seats, result } = replay.record;
  const momentAt = (seq: number, eyes: Eyes): Shown =>
    eyes === 'all'
      ? {
          ...replay.momentAt(seq, 'spectator'),
          viewer: 'spectator',
          seatViews: replay.seatViewsAt(seq),
        }
      : { ...replay.momentAt(seq, eyes), viewer: eyes };
  return {
    game,
    seats,
    result,
    replay,
    momentAt: (seq, eyes) => Promise.resolve().then(() => momentAt(seq, eyes)),
  };
}

/** Asks the server for each moment, once. */
export function publicMoments(id: string): ReplaySource['momentAt'] {
  const asked = new Map<number, Promise<Shown>>();
  const ask = async (seq: number): Promise<Shown> => {
    try {
      const moment = await api('GET /api/tables/:id/moments/:seq', { params: { id, seq } });
      return { ...moment, viewer: 'spectator' };
    } catch (error) {
      asked.delete(seq);
      throw error;
    }
  };
  return (seq) => {
    const moment = asked.get(seq) ?? ask(seq);
    asked.set(seq, moment);
    return moment;
  };
}
