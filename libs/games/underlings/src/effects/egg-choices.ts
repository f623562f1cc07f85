import type { ActionOf } from '../actions';
import type { ChoiceOf } from '../decision';
import { deal } from '../deck';
import { dragonOf } from '../dragons';
import { hatchWild } from '../hatching';
import { eggAt, replaceCard, unclaimedEggs, type EggInSlot } from '../hatching-ground';
import { playerAt } from '../players';

export const adoptEgg: ChoiceOf<'adopt-egg', 'choose-egg'> = {
  options: (state, { maxPoints }) =>
    unclaimedEggs(state)
      .filter(({ egg }) => dragonOf(egg.dragon).points <= maxPoints)
      .map(chooseEgg),

  perform(state, { seat }, { slot }, table) {
    const { dragon } = eggAt(state, slot);
    const colors = replaceCard(state, slot, { kind: 'empty' });
    table.emit({ type: 'egg-adopted', seat, slot, dragon, colors });

    // The refill may bring the swarm, whose chain comes first. The egg waits in the incubator.
    playerAt(state, seat).incubator.push({ dragon, lifted: state.round, due: state.round });
    state.chain.push({ kind: 'hatch-adopted', seat, dragon });
    deal(state, [slot], table);
  },
};

export const releaseEgg: ChoiceOf<'release-egg', 'choose-egg' | 'stop'> = {
  options(state) {
    const eggs = unclaimedEggs(state).map(chooseEgg);
    return eggs.length > 0 ? [...eggs, { type: 'stop' }] : [];
  },

  perform(state, { seat }, action, table) {
    if (action.type === 'stop') {
      table.emit({ type: 'stopped', seat });
      return;
    }
    const { slot } = action;
    table.emit({ type: 'egg-released', seat, slot, dragon: eggAt(state, slot).dragon });
    hatchWild(state, slot, table);
  },
};

export function chooseEgg({ slot }: EggInSlot): ActionOf<'choose-egg'> {
  return { type: 'choose-egg', slot };
}
