import type { Seat } from '@turnstone/engine';
import type { Color } from '../colors';
import type { DragonId } from '../dragons';

type AboutEgg = { dragon: DragonId };

/** Why an order is refused, or stops. `refusals.ts` says each in English. */
export type OrderReason =
  | { code: 'egg-gone'; params: AboutEgg }
  | { code: 'egg-taken'; params: AboutEgg & { seat: Seat } }
  | { code: 'egg-not-yours'; params: AboutEgg }
  | { code: 'egg-full'; params: AboutEgg }
  | { code: 'egg-changed'; params: AboutEgg }
  | { code: 'egg-came-free'; params: AboutEgg }
  | { code: 'cannot-place'; params: AboutEgg & { color: Color } }
  | { code: 'would-hatch-wild'; params: AboutEgg }
  | { code: 'rival-can-finish'; params: AboutEgg & { seat: Seat } }
  | { code: 'hatched-wild'; params: AboutEgg }
  | { code: 'color-ran-out'; params: { color: Color } }
  | { code: 'not-on-the-ring' }
  | { code: 'no-free-handler' }
  | { code: 'own-handler-in-the-way' }
  | { code: 'too-late' }
  | { code: 'last-round' };

/** The engine adds `unknown-order`, `too-many-orders`, `game-over` and `other-order-stopped`. */
export type OrderReasonCode = OrderReason['code'];
