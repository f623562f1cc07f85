import { sizeOf, SUITS, topOf } from '@turnstone/cards/bot';
import type { Seat } from '@turnstone/engine';
import { limits } from '../limits';
import type { Choice } from './choice';
import { HEARTS } from './codes';
import type { Position } from './position';
import { tables } from './tables';

/** Whether a seat avoids points or goes for them all. One that shoots does so for as long as it can. */
export const Stance = { avoid: 0, shoot: 1 };

/** With more losers than this, nobody thinks of the moon. */
const MOST_LOSERS = 7;

/** Fills `choice` with the stances that a seat can take, unless its own is not in question. */
export function describeStances(
  position: Position,
  seat: Seat,
  choice: Choice,
): Choice | undefined {
  if (!position.mayShoot(seat) || position.isShooting(seat)) return undefined;
  let losers = 0;
  for (let suit = 0; suit < SUITS; suit++) losers += losersIn(position, seat, suit);
  if (losers > MOST_LOSERS) return undefined;

  const hearts = losersIn(position, seat, HEARTS);
  const stage = position.played === 0 ? 0 : 1 + Math.min(Math.floor(position.played / 12), 3);
  const penalty = position.penaltyOf(seat);
  const taken = penalty >= limits.queen ? 3 : Math.min(Math.ceil(penalty / 3), 2);
  choice.clear();
  for (let stance = Stance.avoid; stance <= Stance.shoot; stance++) {
    choice.addOption(stance);
    choice.add(
      tables.moonLosers.at(stance, stage, Math.min(hearts, 2), Math.min(losers - hearts, 5)),
    );
    choice.add(tables.moonTaken.at(stance, stage, taken, losers));
  }
  return choice;
}

/** About how many tricks a seat would lose in a suit, if it led it from the top. */
function losersIn(position: Position, seat: Seat, suit: number): number {
  const held = position.held(seat, suit);
  const outside = position.outside(seat, suit);
  const rounds = Math.min(sizeOf(held), Math.ceil(0.6 * sizeOf(outside)));
  let losers = 0;
  for (let own = held, others = outside, round = 0; round < rounds; round++) {
    if (others > own) {
      losers++;
      others ^= 1 << topOf(others);
    }
    own ^= 1 << topOf(own);
  }
  return losers;
}
