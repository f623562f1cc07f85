import type {
  GameRecord,
  Moment,
  Options,
  Result,
  Seat,
  Sides,
  Viewer,
} from '@turnstone/contracts';
import type { GameReplay } from '@turnstone/records';
import { api } from '../../data';

/** Whose view a replay shows. */
export type Perspective = Viewer | 'all';

export interface ReplayFrame extends Moment {
  viewer: Viewer;
  seatViews?: object[];
}

/** A game to replay: all of a finished one, or the public moments of a running one. */
export interface ReplaySource {
  game: string;
  seats: (Seat | GameRecord['seats'][number])[];
  sides: Sides;
  options: Options;
  result: Result | null;
  replay?: GameReplay;
  momentAt: (seq: number, perspective: Perspective) => Promise<ReplayFrame>;
}

export function wholeGame(replay: GameReplay): ReplaySource {
  const { game, seats, result } = replay.record;
  const momentAt = (seq: number, perspective: Perspective): ReplayFrame =>
    perspective === 'all'
      ? {
          ...replay.momentAt(seq, 'spectator'),
          viewer: 'spectator',
          seatViews: replay.seatViewsAt(seq),
        }
      : { ...replay.momentAt(seq, perspective), viewer: perspective };
  return {
    game,
    seats,
    sides: replay.sides,
    options: replay.options,
    result,
    replay,
    momentAt: (seq, perspective) => Promise.resolve().then(() => momentAt(seq, perspective)),
  };
}

/** Asks the server for each moment, once. */
export function publicMoments(id: string): ReplaySource['momentAt'] {
  const requests = new Map<number, Promise<ReplayFrame>>();
  const fetchMoment = async (seq: number): Promise<ReplayFrame> => {
    try {
      const moment = await api('GET /api/tables/:id/moments/:seq', { params: { id, seq } });
      return { ...moment, viewer: 'spectator' };
    } catch (error) {
      requests.delete(seq);
      throw error;
    }
  };
  return (seq) => {
    const moment = requests.get(seq) ?? fetchMoment(seq);
    requests.set(seq, moment);
    return moment;
  };
}
