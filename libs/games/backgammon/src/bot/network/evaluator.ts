import { OFF } from '../../checkers';
import type { Position } from '../../plays';
import { ENDS, noChances, type Chances } from '../chances';
import { hasContact, MINE, pointsLost, THEIRS } from '../position';
import { Inputs, INPUTS } from './inputs';
import { Network } from './network';

/** One network is for races, and one for the rest. Only the first six outputs are used. */
const SHAPES = { contact: [INPUTS, 192, 64, 32, 32], race: [INPUTS, 64, 32, 32] };

export type Phase = keyof typeof SHAPES;
export const PHASES: readonly Phase[] = ['contact', 'race'];

/** Says how a position is likely to end, at a glance. */
export class Evaluator {
  readonly networks: Record<Phase, Network>;
  private readonly contact: Inputs;
  private readonly race: Inputs;
  private readonly chances = noChances();

  /** Its weights are all 0 at first. */
  constructor(build = (shape: readonly number[]) => new Network(shape)) {
    this.networks = { contact: build(SHAPES.contact), race: build(SHAPES.race) };
    this.contact = new Inputs(this.networks.contact, true);
    this.race = new Inputs(this.networks.race, false);
  }

  /** Makes the next evaluation start from nothing, and not from the position before it. */
  clear(): void {
    this.contact.clear();
    this.race.clear();
  }

  /** The answer lasts until the next call. */
  evaluate(position: Position): Chances {
    const { chances } = this;
    const lost = pointsLost(position);
    if (lost > 0) {
      chances.fill(0)[2 + lost] = 1;
      return chances;
    }

    const racing = !hasContact(position);
    const network = racing ? this.networks.race : this.networks.contact;
    (racing ? this.race : this.contact).show(position);
    network.run();

    // A softmax over the ends that are left: a side that has borne off can't lose a gammon.
    const { outputs } = network;
    const best = position[THEIRS + OFF] === 0 ? 0 : 2;
    const worst = position[MINE + OFF] === 0 ? 5 : 3;
    const plainWin = outputs[2] ?? 0;
    let total = 0;
    for (let end = 0; end < ENDS.length; end++) {
      const odds = end < best || end > worst ? 0 : Math.exp((outputs[end] ?? 0) - plainWin);
      chances[end] = odds;
      total += odds;
    }
    for (let end = best; end <= worst; end++) chances[end] = (chances[end] ?? 0) / total;
    return chances;
  }
}
