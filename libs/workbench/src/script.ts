import { sameJson, type Game, type Options, type Seat, type Typed } from '@turnstone/engine';

export interface Setup {
  game: string;
  players: number;
  options: Options;
  seed: number;
}

export interface Move {
  seat: Seat;
  action: Typed;
}

/** All that the workbench keeps. Positions are worked out from it, by the rules as they are now. */
export interface Script {
  setup: Setup;
  moves: Move[];
  /** How many of the moves lead to the position on show. Those after it can be played again. */
  shown: number;
}

/** The nearest set-up that `game` allows, since an edit may have changed its seats or options. */
export function setupFor(game: Game, wanted: Partial<Setup> = {}): Setup {
  const { min, max } = game.players;
  const options = (game.options ?? []).map(({ id, values, default: usual }) => {
    const value = values.find((allowed) => allowed === wanted.options?.[id]) ?? usual;
    return [id, value] as const;
  });
  return {
    game: game.id,
    players: Math.min(max, Math.max(min, wanted.players ?? min)),
    options: Object.fromEntries(options),
    seed: wanted.seed ?? 1,
  };
}

export const newScript = (setup: Setup): Script => ({ setup, moves: [], shown: 0 });

/** Plays on from the position on show. The later moves stay, unless this is another line of play. */
export function withMoves({ setup, moves, shown }: Script, more: Move[]): Script {
  const isSameLine = more.every((move, index) => sameJson(move, moves[shown + index]));
  return {
    setup,
    moves: isSameLine ? moves : [...moves.slice(0, shown), ...more],
    shown: shown + more.length,
  };
}
