import { at, rankBy, type Outcome, type Seat } from '@turnstone/engine';
import { playsOf, type Action } from './actions';
import { limits } from './limits';
import { cardsLeft, type Ending, type State } from './state';

/** Why the game is over after `seat` took `action`, if it is. */
export function endingAfter(state: State, seat: Seat, action: Action): Ending | null {
  if (cardsLeft(at(state.players, seat)) === 0) return 'shed';
  if (state.passes >= limits.passes) return 'passed';
  // A player with over ten cards can never pass, so without these two a game could last for ever.
  if (action.type === 'mix' && !anyCardFits(state)) return 'blocked';
  if (state.idleTurns >= limits.idleTurns) return 'stalled';
  return null;
}

function anyCardFits(state: State): boolean {
  return state.players.some(
    ({ hand, stack }) => playsOf(hand, state).length > 0 || playsOf(stack, state).length > 0,
  );
}

/** However the game ended, the player with fewer cards left wins. */
export function outcome(state: State): Outcome | undefined {
  return state.ending ? rankBy('lowest', state.players.map(cardsLeft)) : undefined;
}
