// What can be said of the rest of a chain without following it.
import type { Decision } from '../decision';
import { dragonOf } from '../dragons';
import type { WildEffect } from '../effects/effect';
import { canSpreadTo } from '../effects/wild-ground';
import { claimantOf, eggsOf, wildDragonWith } from '../hatching-ground';
import { isEggComplete, isSpaceComplete } from '../recipes';
import type { State } from '../state';
import type { Branch } from './branch';

/** These choices change no egg, though one may be left unclaimed. */
const AMONG_PLAYERS: (Decision['kind'] | undefined)[] = [
  'lose-handler',
  'return-dragon',
  'offer-dragon',
  'repay-dragon',
];

/** Whether nothing more can hatch wild, whatever is chosen now and later. */
export function isSpent(state: State): boolean {
  return (
    AMONG_PLAYERS.includes(state.decision?.kind) &&
    !eggsOf(state).some(({ egg }) => isEggComplete(egg)) &&
    state.chain.every((frame) =>
      frame.kind === 'spread' ? state.ground[frame.slot]?.kind !== 'egg' : !('dragon' in frame),
    )
  );
}

/** Branches with the same key hatch the same eggs, so only one of them needs following. */
export function keyOf({ state, hatched, hidden, swarm }: Branch): string {
  const { ground, bag, decision, chain } = state;
  const players = playersMatter(state)
    ? [state.players, state.deck.length]
    : ground.map((_, slot) => claimantOf(state, slot));
  return JSON.stringify([hatched, hidden, swarm, ground, bag, decision, chain, players]);
}

/** The eggs that the chain is already on its way to, unless they could be replaced first. */
export function doomedSlots({ state, hidden }: Branch): number[] {
  // Only one card reshuffles its neighbours, so no hidden card does while that one is in sight.
  const mayBeDealt = hidden.length > 0 || mayYetRun(state, 'swarm');
  if (mayBeDealt && !wildDragonWith(state, 'reshuffle-adjacent')) return [];
  if (mayYetRun(state, 'reshuffle-adjacent')) return [];

  return state.chain
    .filter((frame) => frame.kind === 'spread')
    .filter(({ slot, family }) => !hidden.includes(slot) && canSpreadTo(state, slot, family))
    .map(({ slot }) => slot);
}

/** Whether anything about the players, besides the eggs that they claim, could reach an egg. */
function playersMatter(state: State): boolean {
  return (
    // A trade can earn a third handler, whose owner then has to give one up.
    mayYetRun(state, 'lose-handlers') ||
    // Returned dragons decide whether a short deck can fill a slot.
    state.deck.length < state.ground.length ||
    // A white mix spoils when the dragon that allows it is returned.
    eggsOf(state).some(({ egg }) =>
      egg.spaces.some(
        (space) => space.color === 'white' && space.elements.length > 0 && !isSpaceComplete(space),
      ),
    )
  );
}

/** Whether an egg in the Hatching Ground has this effect, or a dragon that has yet to use it. */
function mayYetRun(state: State, kind: WildEffect['kind']): boolean {
  return [
    ...state.ground.filter((card) => card.kind === 'egg'),
    ...state.chain.filter((frame) => frame.kind === 'wild-effect'),
  ].some(({ dragon }) => dragonOf(dragon).wild.some((effect) => effect.kind === kind));
}
