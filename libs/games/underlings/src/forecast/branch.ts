import { at, seededRandom, silentTable } from '@turnstone/engine';
import type { Action } from '../actions';
import { copyState } from '../copy';
import { dragonOf } from '../dragons';
import type { RuleContext } from '../events';
import { decide, isChainUnderWay, step } from '../flow';
import { adjacentSlots } from '../hatching-ground';
import type { State } from '../state';

/** One way in which a chain can go, as far as it has been followed. */
export interface Branch {
  /** Its deck is imagined, so nothing may be concluded from a card that it has dealt. */
  state: State;
  /** The slots whose eggs have hatched wild, in order. */
  hatched: number[];
  /** The slots that have been dealt a card, which the player can't know. */
  hidden: number[];
  /** Whether the swarm is in the deck, and whether it may be among the hidden cards. */
  swarm: 'none' | 'waiting' | 'may-have-landed';
}

/** Where a branch has come to: a choice, a hidden card that matters, or its end. */
export type Stop = 'choice' | 'chance' | 'end';

/** Makes a choice in a copy of a branch, and follows the chain from there by the real rules. */
export function follow(from: Branch, action: Action): [Branch, Stop] {
  const state = copyState(from.state);
  const branch = { ...from, state, hatched: [...from.hatched], hidden: [...from.hidden] };
  const table: RuleContext = {
    ...silentTable(seededRandom(0)),
    emit(event) {
      if (event.type === 'hatched-wild') branch.hatched.push(event.slot);
      if (event.type !== 'egg-dealt') return;
      branch.hidden.push(event.slot);
      if (branch.swarm === 'waiting') branch.swarm = 'may-have-landed';
    },
  };

  unmarkSwarm(branch);
  decide(state, action, table);
  while (isChainUnderWay(state)) {
    if (meetsHiddenCard(branch)) return [branch, 'chance'];
    unmarkSwarm(branch);
    if (!step(state, table)) return [branch, 'choice'];
  }
  return [branch, 'end'];
}

/** Where the imagined deck happens to hold the swarm must not pass for knowledge. */
function unmarkSwarm(branch: Branch): void {
  if (branch.state.swarm !== null) branch.swarm = 'waiting';
  branch.state.swarm = null;
}

/** Any card but the swarm arrives as an empty egg, and which one only matters once it is touched. */
function meetsHiddenCard({ state, hidden, swarm }: Branch): boolean {
  if (swarm === 'may-have-landed') return true;
  const next = state.decision ? undefined : state.chain.at(-1);
  if (next?.kind === 'spread') return hidden.includes(next.slot);
  if (next?.kind !== 'wild-effect') return false;

  const { kind } = at(dragonOf(next.dragon).wild, next.index);
  if (kind === 'flood') return hidden.length > 0;
  return (
    kind === 'add-to-adjacent' &&
    adjacentSlots(state, next.slot).some((slot) => hidden.includes(slot))
  );
}
