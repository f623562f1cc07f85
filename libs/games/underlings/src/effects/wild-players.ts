import type { Seat } from '@turnstone/engine';
import type { EffectDecision } from '../decision';
import { shuffleDeck } from '../deck';
import { dragonOf, type DragonId, type Temperature } from '../dragons';
import type { RuleContext } from '../events';
import { schedule } from '../frames';
import { playerAt, rivalsOf, turnOrder } from '../players';
import type { State } from '../state';
import { MIN_HANDLERS } from '../table-size';
import { returnToDeck } from './dragon-choices';

export function loseHandlers(state: State, dragon: DragonId): boolean {
  const seats = turnOrder(state).filter(
    (seat) => playerAt(state, seat).handlers.length > MIN_HANDLERS,
  );
  return askEach(state, seats, (seat) => ({ kind: 'lose-handler', seat, dragon }));
}

/** `state.delay` is for the eggs that are still to be lifted in this round. */
export function delayIncubation(state: State, table: RuleContext): void {
  state.delay++;
  for (const seat of turnOrder(state)) {
    for (const egg of playerAt(state, seat).incubator) {
      // An adopted egg is due at once: it doesn't incubate, and so can't be delayed.
      if (egg.lifted !== state.round || egg.due === state.round) continue;
      egg.due++;
      table.emit({ type: 'incubation-delayed', seat, dragon: egg.dragon, due: egg.due });
    }
  }
}

export function returnDragons(state: State, temperature: Temperature, table: RuleContext): boolean {
  const leaving = turnOrder(state).flatMap((seat) =>
    playerAt(state, seat)
      .dragons.filter((dragon) => dragonOf(dragon).temperature === temperature)
      .map((dragon) => ({ seat, dragon })),
  );
  if (leaving.length === 0) return false;

  for (const { seat, dragon } of leaving) returnToDeck(state, seat, dragon, table);
  shuffleDeck(state, table);
  return true;
}

export function returnBestDragons(state: State, dragon: DragonId): boolean {
  const owners = turnOrder(state).filter((seat) => playerAt(state, seat).dragons.length > 0);
  if (owners.length === 0) return false;

  state.chain.push({ kind: 'shuffle' });
  return askEach(state, owners, (seat) => ({ kind: 'return-dragon', seat, dragon }));
}

export function tradeWithPoorest(state: State, dragon: DragonId): boolean {
  const counts = state.players.map(({ dragons }) => dragons.length);
  const fewest = Math.min(...counts);
  const partner = counts.indexOf(fewest);
  if (partner !== counts.lastIndexOf(fewest)) return false;

  const others = rivalsOf(state, partner);
  return askEach(state, others, (seat) => ({ kind: 'offer-dragon', seat, dragon, partner }));
}

/** Puts a decision to each seat in turn, and says whether there was anybody to ask. */
function askEach(
  state: State,
  seats: readonly Seat[],
  decisionFor: (seat: Seat) => EffectDecision,
): boolean {
  schedule(
    state.chain,
    seats.map((seat) => ({ kind: 'ask', decision: decisionFor(seat) })),
  );
  return seats.length > 0;
}
