import { countShared, neighboursOf, union } from './card-set';
import type { Outlook } from './outlook';

const WEIGHT = {
  base: 18,
  /** For each card. */
  inHand: -1.9,
  inStack: -0.4,
  playable: -0.7,
  lead: 1.4,
  ahead: 5,
  /** A draw leaves the piles as they are, which suits best a leader whose rival seems stuck. */
  rivalIdled: 4.8,
  rivalIdledBehind: 7.9,
  rivalOutOfStack: -2.1,
};

const LARGEST_LEAD = 4;

/** Every card has to be drawn some time, and drawing early widens the choice of plays. */
export function scoreOfDraw({ hand, tops, own, rival, lead, rivalIdled }: Outlook): number {
  const playable = countShared(hand, union(neighboursOf(tops[0]), neighboursOf(tops[1])));
  return (
    WEIGHT.base +
    WEIGHT.inHand * own.handCount +
    WEIGHT.inStack * own.stackCount +
    WEIGHT.playable * playable +
    WEIGHT.lead * Math.max(-LARGEST_LEAD, Math.min(LARGEST_LEAD, lead)) +
    (lead > 0 ? WEIGHT.ahead : 0) +
    (rivalIdled ? WEIGHT.rivalIdled : 0) +
    (rivalIdled && lead > 0 ? WEIGHT.rivalIdledBehind : 0) +
    (rival.stackCount === 0 ? WEIGHT.rivalOutOfStack : 0)
  );
}
