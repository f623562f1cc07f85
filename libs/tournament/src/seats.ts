import type { Sides } from '@turnstone/contracts';
import { at, eachForItself, sum } from '@turnstone/engine';
import { assign } from './matching';
import { PARTS } from './points';
import { layoutFor } from './rules';
import type { Competitor, EntrantId, Seating, Tournament } from './tournament';

/** An even share of the first seat comes before that of the others. */
const FIRST_SEAT_WEIGHT = 16;

/** Who has had which seats. */
export class SeatShares {
  /** In parts, by seat. */
  private readonly surpluses = new Map<EntrantId, number[]>();
  private readonly lastSeats = new Map<EntrantId, number>();

  constructor(private readonly tournament: Tournament) {
    for (const { seats } of tournament.rounds.flatMap(({ tables }) => tables)) {
      seats.forEach((entrant, taken) => {
        if (entrant === null) return;
        const surplus = this.surpluses.get(entrant) ?? [];
        seats.forEach((_, seat) => {
          surplus[seat] =
            (surplus[seat] ?? 0) + (seat === taken ? PARTS : 0) - PARTS / seats.length;
        });
        this.surpluses.set(entrant, surplus);
        this.lastSeats.set(entrant, taken);
      });
    }
  }

  /** How many times more than their share they have had the first seat. */
  firstSeatSurplus(competitor: Competitor): number {
    return sum(competitor.map((entrant) => this.surpluses.get(entrant)?.[0] ?? 0)) / PARTS;
  }

  /**
   * Seats a table's competitors where each is most due, with bots in what is left. Where nothing
   * else decides, the order turns with `turn`, so that the best seeds don't all sit first.
   */
  seat(competitors: Competitor[], turn: number): Seating {
    const { rules } = this.tournament;
    const heads = rules.partners === 'changing' ? competitors.flat().length : competitors.length;
    const sides = layoutFor(rules, heads);
    const places = rules.partners ? sides : eachForItself(sides.flat().length);
    const chosen = assign(competitors, places, (competitor, place) => {
      const inTurn = at(places, (competitors.indexOf(competitor) + turn) % places.length);
      const costs = competitor.flatMap((id) => place.map((seat) => this.costOf(id, seat)));
      return sum(costs) + (place === inTurn ? 0 : 1);
    });
    return this.seatAt(sides, chosen);
  }

  /** Gives each competitor the seats that go with it. Partners share theirs out. */
  seatAt(sides: Sides, places: [Competitor, number[]][]): Seating {
    const seats: Seating['seats'] = sides.flat().map(() => null);
    for (const [competitor, place] of places) {
      for (const [entrant, seat] of assign(competitor, place, (id, to) => this.costOf(id, to))) {
        seats[seat] = entrant;
      }
    }
    return { seats, sides };
  }

  private costOf(entrant: EntrantId, seat: number): number {
    const surplus = this.surpluses.get(entrant)?.[seat] ?? 0;
    const sameAgain = this.lastSeats.get(entrant) === seat ? 20 : 0;
    return (surplus + sameAgain) * (seat === 0 ? FIRST_SEAT_WEIGHT : 1);
  }
}
