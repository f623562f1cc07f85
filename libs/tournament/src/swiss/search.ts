import { at, range, seededRandom } from '@turnstone/engine';
import { WEIGHTS, type Costs } from './costs';

/** Room for one competitor, at a table or among the byes. */
export interface Spot {
  /** Spots of one group are alike, so a swap between them changes nothing. */
  group: number;
  /** Other spots, by their indexes. */
  rivals: number[];
  partners: number[];
  /** What it costs each competitor to be here, whatever the company. */
  burden?: number[];
}

/** The search is bounded by work and not by time, so that it gives one answer on every machine. */
const MOST_TRIALS = 400_000;
const STEPS_PER_SPOT = 40;

/** Improves on `start`, which has a competitor for each spot, by swapping two at a time. */
export function improve(costs: Costs, spots: Spot[], start: number[]): number[] {
  const plan = new Plan(costs, spots, start);
  descend(plan);
  const best = new Plan(costs, spots, shakeOffRepeats(plan));
  descend(best);
  return best.occupants;
}

/** Makes every swap that helps, until none does. */
function descend(plan: Plan): void {
  const { length } = plan.occupants;
  for (let improved = true; improved;) {
    improved = false;
    for (let one = 0; one < length; one++) {
      for (let other = one + 1; other < length; other++) {
        if (plan.changeBy(one, other) >= 0) continue;
        plan.swap(one, other);
        improved = true;
      }
    }
  }
}

/**
 * A tabu search: it moves someone who has a repeat, even for the worse, and leaves those just moved
 * alone for a few steps. Returns the best that it came by.
 */
function shakeOffRepeats(plan: Plan): number[] {
  const spots = range(plan.occupants.length);
  const random = seededRandom(spots.length);
  const restsUntil = spots.map(() => 0);
  let best = [...plan.occupants];
  let aboveBest = 0;

  for (let step = 0, trials = 0; step < STEPS_PER_SPOT * spots.length; step++) {
    const troubled = spots.filter((spot) => plan.companyCostAt(spot) >= WEIGHTS.sameRival);
    trials += troubled.length * spots.length;
    if (troubled.length === 0 || trials > MOST_TRIALS) break;

    const rests = plan.occupants.map((competitor) => at(restsUntil, competitor) > step);
    let move = { one: 0, other: 0, change: WEIGHTS.spareAgain / 2 };
    for (const one of troubled) {
      for (const other of spots) {
        const change = plan.changeBy(one, other);
        const isAllowed = !(rests[one] || rests[other]) || aboveBest + change < 0;
        if (change < move.change && isAllowed) move = { one, other, change };
      }
    }
    if (move.one === move.other) continue;

    plan.swap(move.one, move.other);
    for (const spot of [move.one, move.other]) {
      restsUntil[at(plan.occupants, spot)] = step + 1 + random.below(5);
    }
    aboveBest += move.change;
    if (aboveBest < 0) [best, aboveBest] = [[...plan.occupants], 0];
  }
  return best;
}

class Plan {
  readonly occupants: number[];

  constructor(
    private readonly costs: Costs,
    private readonly spots: Spot[],
    occupants: number[],
  ) {
    this.occupants = [...occupants];
  }

  swap(one: number, other: number): void {
    const moved = this.occupants[one] ?? 0;
    this.occupants[one] = this.occupants[other] ?? 0;
    this.occupants[other] = moved;
  }

  /** What a swap would add to the cost. It is infinite for one that changes nothing. */
  changeBy(one: number, other: number): number {
    if (this.spots[one]?.group === this.spots[other]?.group) return Infinity;
    const before = this.costAt(one) + this.costAt(other);
    this.swap(one, other);
    const after = this.costAt(one) + this.costAt(other);
    this.swap(one, other);
    return after - before;
  }

  companyCostAt(spot: number): number {
    const { rivals, partners } = at(this.spots, spot);
    const occupant = this.occupants[spot] ?? 0;
    return (
      this.costWith(rivals, this.costs.asRivals[occupant]) +
      this.costWith(partners, this.costs.asPartners[occupant])
    );
  }

  private costAt(spot: number): number {
    return this.companyCostAt(spot) + (this.spots[spot]?.burden?.[this.occupants[spot] ?? 0] ?? 0);
  }

  private costWith(spots: number[], costs: number[] | undefined): number {
    let total = 0;
    for (const spot of spots) total += costs?.[this.occupants[spot] ?? 0] ?? 0;
    return total;
  }
}
