import type { GameRecord, Moment, Result, Seat, Viewer } from '@turnstone/contracts';
import type { Reel } from '@turnstone/records';
import { api } from '../site/server';

/** Whose view a replay shows. */
export type Eyes = Viewer | 'all';

export interface Shown extends Moment {
  viewer: Viewer;
  seatViews?: object[];
}

/** A game that can be looked back on: a finished one, whole, or what is public of a running one. */
export interface Film {
  game: string;
  seats: (Seat | GameRecord['seats'][number])[];
  result: Result | null;
  reel?: Reel;
  momentAt: (seq: number, eyes: Eyes) => Promise<Shown>;
}

export function filmOfReel(reel: Reel): Film {
  const { game, seats, result } = reel.record;
  const momentAt = (seq: number, eyes: Eyes): Shown =>
    eyes === 'all'
      ? {
          ...reel.momentAt(seq, 'spectator'),
          viewer: 'spectator',
          seatViews: reel.seatViewsAt(seq),
        }
      : { ...reel.momentAt(seq, eyes), viewer: eyes };
  return {
    game,
    seats,
    result,
    reel,
    momentAt: (seq, eyes) => Promise.resolve().then(() => momentAt(seq, eyes)),
  };
}

/** Asks the server for each moment, once. */
export function publicMoments(id: string): Film['momentAt'] {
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
