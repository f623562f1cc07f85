import type { Random, Typed } from '@turnstone/engine';
import type { Viewpoint } from './options';
import { playOut, worldOf, type World } from './playout';
import { RUIN, worthOf, type Prospect } from './prospects';
import { Sample } from './sample';
import type { Budget } from './thought';

/** As many challengers enter as can be tried once in this share of a race. */
const ENTRY_SHARE = 0.1;
/** A challenger drops out early if it is this many standard errors behind, over enough worlds. */
const HOPELESS = { errors: 3, worlds: 12 };

export interface Challenger {
  action: Typed;
  /** How much more it was worth than the incumbent, world by world. */
  gain: Sample;
}

/** Tries a seat's actions out in worlds that agree with its view, for as long as a budget lasts. */
export class Race {
  constructor(
    private readonly viewpoint: Viewpoint,
    private readonly budget: Budget,
    private readonly random: Random,
  ) {}

  /**
   * Sequential halving: every challenger meets the same worlds as the incumbent, so that luck
   * cancels out, and the worse half leaves after each heat. It stops when `share` of the budget is
   * spent. `others` are in order of promise, as there may be time for only the first few.
   */
  bestChallenger(incumbent: Typed, others: Typed[], share = 1): Challenger | undefined {
    const progress = () => this.budget.spent / share;
    const entrants = others.map((action) => ({ action, gain: new Sample() }));
    this.runLap(incumbent, entrants, (index) => progress() < (index === 0 ? 1 : ENTRY_SHARE));

    let field = entrants.filter(({ gain }) => gain.size > 0);
    const heats = Math.ceil(Math.log2(field.length)) + 1;
    for (let heat = 1; heat <= heats; heat++) {
      while (field.length > 0 && progress() < ENTRY_SHARE + ((1 - ENTRY_SHARE) * heat) / heats) {
        this.runLap(incumbent, field, () => progress() < 1);
        field = field.filter((challenger) => !isHopeless(challenger));
      }
      field.sort((one, other) => other.gain.mean - one.gain.mean);
      field = field.slice(0, Math.ceil(field.length / 2));
    }
    return field[0];
  }

  imagineWorld(): World {
    const { game, view } = this.viewpoint;
    return worldOf(game.imagine(view, this.random), this.random);
  }

  prospectOf(action: Typed, world: World): Prospect {
    const { seat } = this.viewpoint;
    this.budget.countPlayout();
    return playOut(this.viewpoint, world, { seat, action })[seat] ?? RUIN;
  }

  private runLap(incumbent: Typed, field: Challenger[], goesOn: (index: number) => boolean): void {
    const world = this.imagineWorld();
    const par = worthOf(this.prospectOf(incumbent, world));
    for (const [index, { action, gain }] of field.entries()) {
      if (!goesOn(index)) return;
      gain.add(worthOf(this.prospectOf(action, world)) - par);
    }
  }
}

function isHopeless({ gain }: Challenger): boolean {
  return gain.size >= HOPELESS.worlds && gain.mean + HOPELESS.errors * gain.error < 0;
}
