import type { Action } from '../actions';
import { optionsOf } from '../choices';
import { eggsOf, isOverrun } from '../hatching-ground';
import type { State } from '../state';
import { follow, type Branch } from './branch';
import { doomedSlots, isSpent, keyOf } from './shortcuts';

/** How one branch of a chain ends, or what is known of it where the search had to leave it. */
export interface Leaf {
  /** The slots whose eggs hatch wild on it for certain. */
  hatched: number[];
  /** The slots whose eggs may still do so. */
  undecided: number[];
  end: 'settled' | 'overrun' | 'chance' | 'bound';
}

/** Follows an action's chain through everybody's choices, and tries at most `bound` of those. */
export function search(state: State, action: Action, bound: number): Leaf[] {
  const leaves: Leaf[] = [];
  const seen = new Set<string>();
  let left = bound;

  function visit(from: Branch, choice: Action): void {
    const [branch, stop] = follow(from, choice);
    if (stop === 'chance') {
      leaves.push(unfinished(branch, stop));
    } else if (stop === 'end' || isSpent(branch.state)) {
      const end = isOverrun(branch.state) ? 'overrun' : 'settled';
      leaves.push({ hatched: branch.hatched, undecided: [], end });
    } else {
      branchOut(branch);
    }
  }

  function branchOut(branch: Branch): void {
    const key = keyOf(branch);
    if (seen.has(key)) return;
    seen.add(key);
    for (const option of optionsOf(branch.state)) {
      if (left-- <= 0) {
        leaves.push(unfinished(branch, 'bound'));
        return;
      }
      visit(branch, option);
    }
  }

  visit({ state, hatched: [], hidden: [], swarm: 'none' }, action);
  return leaves;
}

function unfinished(branch: Branch, end: Leaf['end']): Leaf {
  return {
    hatched: [...branch.hatched, ...doomedSlots(branch)],
    undecided: eggsOf(branch.state)
      .map(({ slot }) => slot)
      .filter((slot) => !branch.hidden.includes(slot)),
    end,
  };
}
