import { suitOf, unplayedCards } from '@turnstone/cards';
import { codeOf, sizeOf, type Code } from '@turnstone/cards/bot';
import { at, range, type Random, type SearchBudget, type Seat } from '@turnstone/engine';
import { cluesOf } from '../imagine';
import { limits } from '../limits';
import { giverTo, receiverOf } from '../passing';
import type { View } from '../view';
import { Choice } from './choice';
import { describePasses } from './pass-features';
import { describePlays } from './play-features';
import { factorsFor, Policy } from './policy';
import { Position } from './position';
import { playsIn } from './record';

/** What rivals are taken to be like: players who are often a little off, and now and then random. */
const RIVAL = { slack: 0.8, whims: 0.15 };
/** The share of the budget that goes into finding worlds. */
const SHARE = 0.3;
/** More would only take up memory. */
const MOST_WORLDS = 20_000;
/** Steps of this size round a circle spread out evenly, however many are taken. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

const factors = factorsFor(RIVAL.slack);

/**
 * Guesses at the hidden hands, once the cards have been passed. Every world agrees with all that is
 * certain. Each is weighted by how likely the rivals were to pass and play as they did in it, and
 * comes up that often (importance resampling).
 */
export class Worlds {
  private readonly worlds: Position[] = [];
  /** The running total of the worlds' weights. */
  private readonly totals: number[] = [];
  private point = 0;

  constructor(view: View, seat: Seat, random: Random, budget: SearchBudget) {
    const guesser = new Guesser(view, seat, random);
    let total = 0;
    while (total === 0 || (budget.spent < SHARE && this.worlds.length < MOST_WORLDS)) {
      const { world, weight } = guesser.guess();
      budget.countPlayout();
      if (weight === 0) continue;
      total += weight;
      this.worlds.push(world);
      this.totals.push(total);
    }
  }

  next(): Position {
    const { totals } = this;
    this.point = (this.point + GOLDEN_RATIO) % 1;
    const goal = this.point * at(totals, totals.length - 1);
    let [low, high] = [0, totals.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (at(totals, middle) > goal) high = middle;
      else low = middle + 1;
    }
    return at(this.worlds, low);
  }
}

class Guesser {
  private readonly plays: { seat: Seat; card: Code }[];
  private readonly received: Code[];
  /** The deal before its first card, with only the cards whose place is certain. */
  private readonly known: Position;
  /** The other cards, each with the seats that may hold it as bits. The hardest to place are first. */
  private readonly hidden: { card: Code; seats: number }[];
  /** How many of those each seat holds. */
  private readonly rooms: number[];
  private readonly policy: Policy;
  private readonly choice = new Choice();
  private readonly scratch: Position;

  constructor(
    private readonly view: View,
    private readonly seat: Seat,
    private readonly random: Random,
  ) {
    const clues = cluesOf(view);
    this.plays = playsIn(view);
    this.received = view.received.map(codeOf);
    this.known = new Position(view.options.jackOfDiamonds);
    for (const play of this.plays) this.known.give(play.seat, play.card);
    for (const [holder, { holds }] of clues.entries()) {
      for (const card of holds) this.known.give(holder, codeOf(card));
    }
    this.rooms = clues.map(({ size, holds }) => size - holds.length);
    this.hidden = unplayedCards(view)
      .filter((card) => !clues.some(({ holds }) => holds.includes(card)))
      .map((card) => {
        const holders = range(limits.seats).filter((holder) => {
          const { voids, lacks } = at(clues, holder);
          return holder !== seat && !voids.includes(suitOf(card)) && !lacks.includes(card);
        });
        return { card: codeOf(card), seats: holders.reduce((bits, one) => bits | (1 << one), 0) };
      })
      .sort((one, other) => sizeOf(one.seats) - sizeOf(other.seats));
    this.policy = new Policy(factors, random);
    this.scratch = this.known.clone();
  }

  guess(): { world: Position; weight: number } {
    const world = this.known.clone();
    const weight = this.deal(world);
    return { world, weight: weight && weight * this.chanceOfPass(world) * this.replay(world) };
  }

  /** Returns a weight that undoes the bias of steering cards past voids, or 0 at a dead end. */
  private deal(world: Position): number {
    const rooms = [...this.rooms];
    let weight = 1;
    let left = this.hidden.length;
    for (const { card, seats } of this.hidden) {
      let open = 0;
      for (let seat = 0; seat < limits.seats; seat++)
        open += ((seats >> seat) & 1) * (rooms[seat] ?? 0);
      if (open === 0) return 0;
      weight *= open / left--;

      let holder = 0;
      for (let place = this.random.below(open); ; holder++) {
        place -= ((seats >> holder) & 1) * (rooms[holder] ?? 0);
        if (place < 0) break;
      }
      rooms[holder] = (rooms[holder] ?? 0) - 1;
      world.give(holder, card);
    }
    return weight;
  }

  /** That the seat's giver would have chosen the cards that it did. */
  private chanceOfPass(world: Position): number {
    const { direction } = this.view;
    if (direction === 'none') return 1;
    const [giver, seatsOn] = [giverTo(this.seat, direction), receiverOf(0, direction)];
    const before = this.scratch.copy(world);
    // The cards that the giver got are unknown, but they are of the kind that people pass.
    this.policy.choosePass(before, giver, seatsOn);
    for (const card of this.received) before.give(giver, card);

    let chance = 1;
    for (const card of this.received) {
      chance *= chanceIn(describePasses(before, giver, seatsOn, this.choice), card);
      before.remove(giver, card);
    }
    return chance;
  }

  /** Plays a world up to the present, and returns the chance of the rivals' cards. */
  private replay(world: Position): number {
    let chance = 1;
    world.begin();
    for (const { seat, card } of this.plays) {
      if (seat !== this.seat && sizeOf(world.followers()) !== 1) {
        this.policy.takeStance(world, seat);
        chance *= chanceIn(describePlays(world, this.choice), card);
      }
      world.play(card);
    }
    return chance;
  }
}

function chanceIn(choice: Choice, card: Code): number {
  return (1 - RIVAL.whims) * choice.weigh(factors).chanceOf(card) + RIVAL.whims / choice.size;
}
