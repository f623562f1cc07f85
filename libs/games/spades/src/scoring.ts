import { totalsOf, tricksWon } from '@turnstone/cards';
import { at, rankBy, type Outcome } from '@turnstone/engine';
import { limits } from './limits';
import { sides } from './sides';
import { NIL, type Row, type SideScore, type State } from './state';

/** What one partner bid, and how many tricks they took. */
export interface Effort {
  bid: number;
  won: number;
}

/** `carried` is the bags that the side had before the deal. */
export function scoreSide(partners: readonly Effort[], carried: number): SideScore {
  let [contract, tricks, nilPoints, bags] = [0, 0, 0, 0];
  for (const { bid, won } of partners) {
    if (bid === NIL) {
      nilPoints += won === 0 ? limits.nil : -limits.nil;
      bags += won;
    } else {
      contract += bid;
      tricks += won;
    }
  }
  const isMade = tricks >= contract;
  if (isMade) bags += tricks - contract;

  const penalties = Math.floor((carried + bags) / limits.bags);
  return {
    contract,
    tricks,
    contractPoints: contract * (isMade ? limits.trick : -limits.trick),
    nilPoints,
    bags,
    // JSON has no -0.
    bagPenalty: 0 - penalties * limits.bagPenalty,
    bagsCarried: (carried + bags) % limits.bags,
  };
}

export function pointsOf({ contractPoints, nilPoints, bags, bagPenalty }: SideScore): number {
  return contractPoints + nilPoints + bags + bagPenalty;
}

/** The bags that count towards each side's next penalty, by the finished deals. */
export function bagsOf({ sheet }: Pick<State, 'sheet'>): number[] {
  return sheet.at(-1)?.sides.map(({ bagsCarried }) => bagsCarried) ?? [0, 0];
}

/** The row for a deal whose last trick has been taken. */
export function scoreDeal(state: State): Row {
  const bids = state.bids.map((bid) => bid ?? NIL);
  const won = tricksWon(state, limits.seats);
  const scores = sides().map((seats, side) =>
    scoreSide(
      seats.map((seat) => ({ bid: at(bids, seat), won: at(won, seat) })),
      at(bagsOf(state), side),
    ),
  );
  const points = scores.map(pointsOf);
  const totals = totalsOf(state, scores.length).map((total, side) => total + at(points, side));
  return { deal: state.deal, points, totals, bids, tricksWon: won, sides: scores };
}

export function endsGame({ totals }: Pick<Row, 'totals'>, target: number): boolean {
  if (target === 0) return true;
  const isLevel = totals[0] === totals[1];
  return !isLevel && totals.some((total) => total >= target || total <= limits.floor);
}

export function outcome(state: State): Outcome | undefined {
  return state.phase === 'over' ? rankBy('highest', totalsOf(state, 2), sides()) : undefined;
}
