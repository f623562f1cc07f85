import { mostAppealing, type Game, type Seat, type Typed } from '@turnstone/engine';
import type { Thought } from './thought';

export type Level = 'easy' | 'normal' | 'hard';

/** Gets only the seat's view. */
export function chooseAction(
  game: Game,
  view: object,
  seat: Seat,
  _level: Level,
  { random }: Thought,
): Typed {
  return mostAppealing(game, game.imagine(view, random), seat, random);
}
