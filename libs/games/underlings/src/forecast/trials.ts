import { pick, range, seededRandom, silentTable } from '@turnstone/engine';
import type { Action } from '../actions';
import { optionsOf } from '../choices';
import { decide, isChainUnderWay, step } from '../flow';
import { isOverrun } from '../hatching-ground';
import type { View } from '../state';
import { imagine } from '../view';

const TRIALS = 40;

/** Plays a chain out with some decks and choices. A loss is proof of one; none proves nothing. */
export function losesInATrial(view: View, action: Action): boolean {
  return range(TRIALS).some((trial) => {
    const table = silentTable(seededRandom(trial));
    const state = imagine(view, table.random);
    // The swarm is the likeliest way to lose, and a shuffle would seldom put it on top.
    const swarm = state.deck.findIndex((card) => card === state.swarm);
    if (swarm >= 0 && trial % 2 === 0) state.deck.push(...state.deck.splice(swarm, 1));

    decide(state, action, table);
    while (isChainUnderWay(state)) {
      if (!step(state, table)) decide(state, pick(optionsOf(state), table.random), table);
    }
    return isOverrun(state);
  });
}
