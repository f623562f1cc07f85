import { unknownAction, type Proposal, type Refusal, type Seat } from '@turnstone/engine';
import type { Action } from '../actions';
import { actionsOf } from '../choices';
import type { Decision } from '../decision';
import type { State } from '../state';
import { objectToDragon, objectToEgg, objectToHandler, objectToRival } from './choosing';
import { objectToPlacing, objectToRemoving, objectToTaking } from './elements';
import { objectToMove } from './moving';
import { names } from './proposal';
import { refuse } from './reasons';

/** The types of action that answer each kind of decision. */
const ANSWERS: Record<Decision['kind'], readonly Action['type'][]> = {
  draw: ['take', 'draw-random'],
  move: ['enter-ring', 'enter-tower', 'claim', 'stay', 'rest'],
  place: ['place', 'pass'],
  'place-more': ['place', 'stop'],
  collect: ['take'],
  'remove-elements': ['remove', 'stop'],
  'adopt-egg': ['choose-egg'],
  'release-egg': ['choose-egg', 'stop'],
  'seize-egg': ['choose-egg'],
  'send-handler': ['choose-handler'],
  'steal-elements': ['choose-rival'],
  'steal-dragon': ['choose-dragon'],
  'reorder-deck': ['choose-dragon'],
  'lose-handler': ['choose-handler'],
  'return-dragon': ['choose-dragon'],
  'offer-dragon': ['choose-dragon'],
  'repay-dragon': ['choose-dragon'],
};

const ACTION_TYPES = new Set<string>(Object.values(ANSWERS).flat());

/** The list of actions alone decides what is legal. The rest only says why an action is not. */
export function refusalOf(state: State, seat: Seat, proposal: Proposal): Refusal | undefined {
  if (actionsOf(state, seat).some((action) => isSame(action, proposal))) return undefined;

  const { decision } = state;
  if (decision?.seat !== seat || !ACTION_TYPES.has(proposal.type)) return unknownAction;
  if (!ANSWERS[decision.kind].some((type) => type === proposal.type)) {
    return refuse('wrong-decision', { decision: decision.kind });
  }
  // With nothing else wrong, the proposal has a field too many.
  return objectTo(state, decision, proposal) ?? unknownAction;
}

function objectTo(state: State, decision: Decision, proposal: Proposal): Refusal | undefined {
  if (['draw-random', 'pass', 'stop'].includes(proposal.type)) return undefined;
  switch (decision.kind) {
    case 'draw':
      return objectToTaking(state, [decision.color], proposal);
    case 'collect':
      return objectToTaking(state, decision.colors, proposal);
    case 'move':
      return objectToMove(state, decision.seat, proposal);
    case 'place':
    case 'place-more':
      return objectToPlacing(state, decision, proposal);
    case 'remove-elements':
      return objectToRemoving(state, decision, proposal);
    case 'adopt-egg':
    case 'release-egg':
    case 'seize-egg':
      return objectToEgg(state, decision, proposal);
    case 'send-handler':
    case 'lose-handler':
      return objectToHandler(state, decision, proposal);
    case 'steal-elements':
      return objectToRival(state, decision.seat, proposal);
    case 'steal-dragon':
    case 'reorder-deck':
    case 'return-dragon':
    case 'offer-dragon':
    case 'repay-dragon':
      return objectToDragon(state, decision, proposal);
  }
}

function isSame(action: Action, proposal: Proposal): boolean {
  return Object.keys(action).length === Object.keys(proposal).length && names(proposal, action);
}
