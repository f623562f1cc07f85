import type { Refusal, Seat } from '@turnstone/engine';
import type { Color } from '../colors';
import type { Decision } from '../decision';
import type { DragonId, Temperature } from '../dragons';

type Nothing = Record<string, never>;

/** Every reason for which these rules refuse an action, with the `params` that come with it. */
export interface RefusalParams {
  /** The action doesn't answer the pending decision. */
  'wrong-decision': { decision: Decision['kind'] };
  'no-such-color': Nothing;
  'color-not-offered': { color: Color };
  'color-not-in-bag': { color: Color };
  'no-such-ring-space': Nothing;
  'ring-space-taken': { index: number };
  'no-handler-there': Nothing;
  'handler-already-moved': Nothing;
  'handler-incubating': Nothing;
  'handler-cannot-rest': Nothing;
  'no-such-slot': Nothing;
  'no-egg-there': { slot: number };
  'egg-claimed': { dragon: DragonId };
  'not-a-rivals-egg': { dragon: DragonId };
  'no-such-space': Nothing;
  'same-space-only': { slot: number; space: number };
  'same-egg-only': { slot: number };
  'element-not-stored': { color: Color };
  'element-not-there': { color: Color };
  'not-a-joker': { color: Color };
  'space-complete': Nothing;
  'mixing-not-allowed': { color: Color };
  'element-does-not-fit': { color: Color };
  'no-such-rival': Nothing;
  'rival-has-no-elements': { seat: Seat };
  'no-such-dragon': Nothing;
  'not-a-rivals-dragon': { dragon: DragonId };
  'not-your-dragon': { dragon: DragonId };
  'not-your-best-dragon': { dragon: DragonId };
  'not-a-card-to-put-back': { dragon: DragonId };
  'wrong-temperature': { dragon: DragonId; temperature: Temperature };
  'worth-too-much': { dragon: DragonId; maxPoints: number };
}

/** The engine adds `game-over`, `not-your-turn` and `unknown-action`. */
export type RefusalCode = keyof RefusalParams;

const MESSAGES: { [Code in RefusalCode]: (params: RefusalParams[Code]) => string } = {
  'wrong-decision': ({ decision }) => `that is no answer to the pending decision, ${decision}`,
  'no-such-color': () => 'there is no such colour',
  'color-not-offered': ({ color }) => `${color} is not among the colours on offer`,
  'color-not-in-bag': ({ color }) => `the bag has no ${color} element left`,
  'no-such-ring-space': () => 'the ring has no such space',
  'ring-space-taken': ({ index }) => `ring space ${index} has no room for another of your handlers`,
  'no-handler-there': () => 'you have no handler there',
  'handler-already-moved': () => 'that handler has already moved this round',
  'handler-incubating': () => 'that handler is incubating an egg',
  'handler-cannot-rest': () => 'a handler cannot go from the Ready Room to the Break Room',
  'no-such-slot': () => 'the Hatching Ground has no such slot',
  'no-egg-there': ({ slot }) => `there is no egg in slot ${slot}`,
  'egg-claimed': ({ dragon }) => `the ${dragon} egg is claimed`,
  'not-a-rivals-egg': ({ dragon }) => `no rival has claimed the ${dragon} egg`,
  'no-such-space': () => 'that egg has no such space',
  'same-space-only': ({ slot, space }) => `this turn is for space ${space} of slot ${slot} only`,
  'same-egg-only': ({ slot }) => `all the elements must come from the egg in slot ${slot}`,
  'element-not-stored': ({ color }) => `you have no ${color} element`,
  'element-not-there': ({ color }) => `that space holds no ${color} element`,
  'not-a-joker': ({ color }) => `you cannot place ${color} as another colour`,
  'space-complete': () => 'that space is complete',
  'mixing-not-allowed': ({ color }) => `you may not mix ${color}`,
  'element-does-not-fit': ({ color }) => `that space has no use for ${color}`,
  'no-such-rival': () => 'you have no such rival',
  'rival-has-no-elements': ({ seat }) => `seat ${seat} has no stored elements`,
  'no-such-dragon': () => 'there is no such dragon',
  'not-a-rivals-dragon': ({ dragon }) => `no rival owns ${dragon}`,
  'not-your-dragon': ({ dragon }) => `you do not own ${dragon}`,
  'not-your-best-dragon': ({ dragon }) => `${dragon} is not your most valuable dragon`,
  'not-a-card-to-put-back': ({ dragon }) => `${dragon} is not among the cards left to put back`,
  'wrong-temperature': ({ dragon, temperature }) => `${dragon} is not ${temperature}`,
  'worth-too-much': ({ dragon, maxPoints }) => `${dragon} is worth more than ${maxPoints} points`,
};

export const REFUSAL_CODES = Object.keys(MESSAGES) as readonly RefusalCode[];

export function refuse<Code extends RefusalCode>(code: Code, params: RefusalParams[Code]): Refusal {
  return {
    kind: code === 'wrong-decision' ? 'illegal-state' : 'illegal-argument',
    code,
    message: MESSAGES[code](params),
    ...(Object.keys(params).length > 0 && { params }),
  };
}
