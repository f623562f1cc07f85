import type { Proposal, Refusal, Seat } from '@turnstone/engine';
import { actionsOf } from '../choices';
import type { DecisionOf } from '../decision';
import { dragonOf, isDragonId, type DragonId } from '../dragons';
import { isRivalsEgg } from '../effects/handler-choices';
import { claimOn } from '../hatching-ground';
import { sizeOf } from '../pile';
import { playerAt, rivalsOf } from '../players';
import type { State } from '../state';
import { eggNamed, handlersNamed, names } from './proposal';
import { refuse } from './reasons';

export function objectToEgg(
  state: State,
  decision: DecisionOf<'adopt-egg' | 'release-egg' | 'seize-egg'>,
  proposal: Proposal,
): Refusal | undefined {
  const found = eggNamed(state, proposal);
  if ('code' in found) return found;
  const { dragon } = found.egg;

  if (decision.kind === 'seize-egg') {
    const isRivals = isRivalsEgg(state, decision.seat, found.slot);
    return isRivals ? undefined : refuse('not-a-rivals-egg', { dragon });
  }
  if (claimOn(state, found.slot)) return refuse('egg-claimed', { dragon });
  return decision.kind === 'adopt-egg' ? objectToWorth(dragon, decision.maxPoints) : undefined;
}

export function objectToHandler(
  state: State,
  { kind, seat }: DecisionOf<'send-handler' | 'lose-handler'>,
  proposal: Proposal,
): Refusal | undefined {
  const [handler] = handlersNamed(playerAt(state, seat), proposal);
  if (!handler) return refuse('no-handler-there', {});
  const isBusy = kind === 'send-handler' && handler.place.at === 'incubator';
  return isBusy ? refuse('handler-incubating', {}) : undefined;
}

export function objectToRival(state: State, seat: Seat, proposal: Proposal): Refusal | undefined {
  const rival = rivalsOf(state, seat).find((other) => other === proposal.seat);
  if (rival === undefined) return refuse('no-such-rival', {});
  const hasNothing = sizeOf(playerAt(state, rival).elements) === 0;
  return hasNothing ? refuse('rival-has-no-elements', { seat: rival }) : undefined;
}

export function objectToDragon(
  state: State,
  decision: DecisionOf<
    'steal-dragon' | 'reorder-deck' | 'return-dragon' | 'offer-dragon' | 'repay-dragon'
  >,
  { dragon }: Proposal,
): Refusal | undefined {
  if (!isDragonId(dragon)) return refuse('no-such-dragon', {});
  const { kind, seat } = decision;
  if (actionsOf(state, seat).some((action) => names(action, { dragon }))) return undefined;

  if (kind === 'reorder-deck') return refuse('not-a-card-to-put-back', { dragon });
  if (kind === 'steal-dragon') return objectToTheft(state, decision, dragon);
  const isOwn = playerAt(state, seat).dragons.includes(dragon);
  return refuse(isOwn ? 'not-your-best-dragon' : 'not-your-dragon', { dragon });
}

function objectToTheft(
  state: State,
  { seat, temperature, maxPoints }: DecisionOf<'steal-dragon'>,
  dragon: DragonId,
): Refusal | undefined {
  if (!rivalsOf(state, seat).some((rival) => playerAt(state, rival).dragons.includes(dragon))) {
    return refuse('not-a-rivals-dragon', { dragon });
  }
  if (dragonOf(dragon).temperature !== temperature) {
    return refuse('wrong-temperature', { dragon, temperature });
  }
  return objectToWorth(dragon, maxPoints);
}

function objectToWorth(dragon: DragonId, maxPoints: number): Refusal | undefined {
  const isTooBig = dragonOf(dragon).points > maxPoints;
  return isTooBig ? refuse('worth-too-much', { dragon, maxPoints }) : undefined;
}
