import { at, seededRandom, silentTable, type Seat } from '@turnstone/engine';
import { appealOf } from '../appeal/appeal';
import { findHandler, isSamePlace } from '../handlers';
import { claimantOf, eggAt, eggsOf } from '../hatching-ground';
import { move, type Move } from '../phases/move';
import { playerAt } from '../players';
import type { State, View } from '../state';
import { roundsLeft } from '../table-size';
import { imagine } from '../view';
import { objectionTo } from './obstacles';
import type { Order } from './order';

/** Orders that do what the rule of thumb would, as far as it can tell from here. */
export function advise(view: View, seat: Seat): Order[] {
  const random = seededRandom(0);
  const state = imagine(view, random);
  const wanted: Order[] = [{ type: 'draw', habit: 'needed' }];

  // Plays the seat's moves of this round one after another, as if nobody else moved.
  const { handlers } = playerAt(state, seat);
  if (state.phase === 'draw') readyForMoving(state, seat);
  while (handlers.some(({ mayMove }) => mayMove)) {
    const best = bestMove(state, seat);
    const order = orderFor(best, state, seat);
    if (order) wanted.push(order);
    move.perform(state, { kind: 'move', seat }, best, silentTable(random));
  }

  for (const { slot, egg } of eggsOf(state)) {
    if (claimantOf(state, slot) !== seat) continue;
    const { dragon } = egg;
    wanted.push({ type: 'fill', slot, dragon });
    if (isWorthKeeping(state, seat, slot)) wanted.push({ type: 'stay', slot, dragon });
  }
  wanted.push(roundsLeft(view) > 0 ? { type: 'keep' } : { type: 'pass', round: view.round });

  const orders: Order[] = [];
  for (const order of wanted) if (!objectionTo(order, { view, seat, orders })) orders.push(order);
  return orders;
}

function readyForMoving(state: State, seat: Seat): void {
  for (const handler of playerAt(state, seat).handlers) {
    if (handler.place.at === 'break-room') handler.place = { at: 'ready-room' };
    handler.mayMove = handler.place.at !== 'tower' && handler.place.at !== 'incubator';
  }
}

function bestMove(state: State, seat: Seat): Move {
  const rate = appealOf(state, seat);
  const rated = move
    .options(state, { kind: 'move', seat })
    .map((option) => ({ option, appeal: rate(option) }));
  return at(
    rated.sort((one, other) => other.appeal - one.appeal),
    0,
  ).option;
}

function isWorthKeeping(state: State, seat: Seat, slot: number): boolean {
  return appealOf(state, seat)({ type: 'rest', at: 'egg', slot }) < 0;
}

/** Nothing for a handler on an egg, which either has a `stay` order or is left to the player. */
function orderFor(best: Move, state: State, seat: Seat): Order | undefined {
  if (best.type === 'claim') return { ...best, dragon: eggAt(state, best.slot).dragon };
  if (best.type === 'enter-ring' || best.type === 'enter-tower') return best;
  if (best.at === 'ready-room') return { type: 'wait', round: state.round };
  if (best.at !== 'ring') return undefined;
  const { id } = findHandler(
    playerAt(state, seat),
    ({ place, mayMove }) => mayMove && isSamePlace(place, best),
  );
  return { type: best.type === 'stay' ? 'walk' : 'rest', handler: id };
}
