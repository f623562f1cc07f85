import { codeOf } from '@turnstone/cards/bot';
import { at, range, type Rating, type Seat } from '@turnstone/engine';
import type { Action } from '../actions';
import { directionOf, receiverOf } from '../passing';
import type { State } from '../state';
import { Choice } from './choice';
import { describeStances, Stance } from './moon-features';
import { describePasses } from './pass-features';
import { describePlays } from './play-features';
import { factorsFor } from './policy';
import { positionFor } from './record';

/** A card that seems to cost this many points more than the best is no sensible player's. */
const SILLY = 1.5;

const factors = factorsFor(1);
const choice = new Choice();

/** The fitted policy, as points: `SILLY` for its favourite card, and less for the others. */
export function appeal(state: State, seat: Seat): Rating<Action> {
  const position = positionFor(state, seat, at(state.hands, seat));
  const stances = describeStances(position, seat, choice);
  if (stances && stances.weigh(factors).chanceOf(Stance.shoot) > 0.5) position.startShooting(seat);

  if (state.phase === 'passing') {
    describePasses(position, seat, receiverOf(0, directionOf(state)), choice);
  } else {
    describePlays(position, choice);
  }
  choice.weigh(factors);
  const worths = new Map(
    range(choice.size).map((index) => [choice.optionAt(index), Math.log(choice.chanceAt(index))]),
  );
  const best = Math.max(...worths.values());
  return ({ card }) => SILLY + (worths.get(codeOf(card)) ?? -Infinity) - best;
}
