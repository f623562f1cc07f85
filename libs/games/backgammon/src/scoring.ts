import { rankBy, type Outcome } from '@turnstone/engine';
import { across, countAt, HOME, OFF, rearmost, type Side } from './checkers';
import { isOver, type State, type Win } from './state';

/** What a side would lose if the opponent bore off the last checker now. */
export function winAgainst(loser: Side): Win {
  if (countAt(loser, OFF) > 0) return 1;
  return rearmost(loser) >= across(HOME) ? 3 : 2;
}

export const outcome = (state: State): Outcome | undefined =>
  isOver(state) ? rankBy('highest', state.score) : undefined;
