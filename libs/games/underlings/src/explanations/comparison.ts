import type { Seat } from '@turnstone/engine';
import type { Action } from '../actions';
import { outlookOf, planFor } from '../appeal/plans';
import { COLORS, type Color } from '../colors';
import type { DragonId } from '../dragons';
import { eggAt } from '../hatching-ground';
import type { Pile } from '../pile';
import type { Position } from '../state';
import type { Explanation } from './explanation';

/** An action, and the position right after it, before anything that it sets off. */
export interface Line {
  action: Action;
  after: Position;
}

export interface Comparison {
  before: Position;
  seat: Seat;
  played: Line;
  better: Line;
}

/** What each of a player's eggs lacks, if their stored elements go to the eggs in turn. */
export function lacksOf(position: Position, seat: Seat): { dragon: DragonId; lacking: Pile }[] {
  const outlook = outlookOf(position, seat);
  let spare = outlook.player.elements;
  return outlook.claimed.map((slot) => {
    const { dragon, spaces } = eggAt(position, slot);
    const plan = planFor(outlook, spaces, spare);
    ({ spare } = plan);
    return { dragon, lacking: plan.lacking };
  });
}

/** Names the first of a player's eggs that lacks a colour. */
export function shortOf(position: Position, seat: Seat, color: Color): Explanation | undefined {
  const egg = lacksOf(position, seat).find(({ lacking }) => lacking[color] > 0);
  if (!egg) return undefined;
  return { code: 'leaves-short', params: { dragon: egg.dragon, color, count: egg.lacking[color] } };
}

/** A colour of which the player's eggs lack more after the played action than after the better. */
export function greaterShortage({ seat, played, better }: Comparison): Explanation | undefined {
  const lack = ({ after }: Line, color: Color) =>
    lacksOf(after, seat).reduce((sum, { lacking }) => sum + lacking[color], 0);
  const color = COLORS.find((one) => lack(played, one) > lack(better, one));
  return color && shortOf(played.after, seat, color);
}
