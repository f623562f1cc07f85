import type { Seat } from '@turnstone/engine';
import type { Action } from './actions';
import type { Choice, Decision, DecisionOf } from './decision';
import { reorderDeck } from './effects/deck-choices';
import { offerDragon, repayDragon, returnDragon, stealDragon } from './effects/dragon-choices';
import { adoptEgg, releaseEgg } from './effects/egg-choices';
import { collect, removeFromEgg, stealElements } from './effects/element-choices';
import { loseHandler, seizeEgg, sendHandler } from './effects/handler-choices';
import { draw } from './phases/draw';
import { move } from './phases/move';
import { place, placeMore } from './phases/place';
import type { State } from './state';

const CHOICES: { [Kind in Decision['kind']]: Choice<DecisionOf<Kind>, Action> } = {
  draw,
  move,
  place,
  'place-more': placeMore,
  collect,
  'remove-elements': removeFromEgg,
  'adopt-egg': adoptEgg,
  'release-egg': releaseEgg,
  'seize-egg': seizeEgg,
  'send-handler': sendHandler,
  'steal-elements': stealElements,
  'steal-dragon': stealDragon,
  'reorder-deck': reorderDeck,
  'lose-handler': loseHandler,
  'return-dragon': returnDragon,
  'offer-dragon': offerDragon,
  'repay-dragon': repayDragon,
};

export function choiceFor(decision: Decision): Choice<Decision, Action> {
  return CHOICES[decision.kind];
}

export function actionsOf(state: State, seat: Seat): Action[] {
  return state.decision?.seat === seat ? optionsOf(state) : [];
}

/** The answers to the pending decision, whoever has to make it. */
export function optionsOf(state: State): Action[] {
  const { decision } = state;
  return decision ? choiceFor(decision).options(state, decision) : [];
}
