import { at, type Seat } from '@turnstone/engine';
import { endsGame, pointsOf, scoreSide } from '../scoring';
import { partnerOf, sideIndexOf } from '../sides';
import type { View } from '../view';
import { logistic, outlookOf } from './evaluation';
import type { Position } from './position';

/** The lead that is worth as much as a win. It keeps play sensible in a game that is decided. */
const POINTS_FOR_A_WIN = 1500;

/** What the ways in which a deal can end are worth to one seat: mostly its chance in the game. */
export class Stakes {
  private readonly worths = new Map<number, number>();

  constructor(
    private readonly view: View,
    private readonly seat: Seat,
  ) {}

  worthOf(end: Position): number {
    // The fourth seat's tricks follow from the others'.
    let key = end.bidOf(3);
    for (let seat = 0; seat < 3; seat++)
      key = (key << 8) | (end.bidOf(seat) << 4) | end.wonBy(seat);
    let worth = this.worths.get(key);
    if (worth === undefined) this.worths.set(key, (worth = this.weigh(end)));
    return worth;
  }

  private weigh(end: Position): number {
    const { options, bags, totals: before } = this.view;
    const effortOf = (seat: Seat) => ({ bid: end.bidOf(seat), won: end.wonBy(seat) });
    const scores = bags.map((carried, side) =>
      scoreSide([side, partnerOf(side)].map(effortOf), carried),
    );
    const totals = scores.map((score, side) => at(before, side) + pointsOf(score));
    const sign = sideIndexOf(this.seat) === 0 ? 1 : -1;
    if (endsGame({ totals }, options.target)) {
      const lead = sign * (at(totals, 0) - at(totals, 1));
      return (1 + Math.sign(lead)) / 2 + lead / POINTS_FOR_A_WIN;
    }
    const carried = scores.map(({ bagsCarried }) => bagsCarried);
    const { lead, spread } = outlookOf(totals, carried, options.target);
    return logistic((sign * lead) / spread) + (sign * lead) / POINTS_FOR_A_WIN;
  }
}
