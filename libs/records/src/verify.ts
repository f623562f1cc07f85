import type { Cut, GameRecord } from '@turnstone/contracts';
import { Chance, commitmentTo } from './chance';
import { checkSteps, type Unchecked } from './check-steps';
import { dealKey } from './deal';
import type { GameReplay } from './game-replay';
import { traceThrows } from './throws';

export const dealFaults = {
  commitment: 'the secret does not match the commitment',
  'other-commitment': 'the commitment is not the one that you saw before the game',
  'seed-missing': 'your seed is not among those of the deal',
  draw: 'a draw is not what the secret and the seeds give',
  position: 'a position is not the one that the draws and the moves lead to',
  deed: 'a step could not have been taken at this table',
  'after-end': 'steps follow the end of the game',
  unfinished: 'the game is not over at the last step',
  result: 'the result is not the one that the game ended with',
};

/** `fair` is null if nothing is false, but some moves were played under other rules than today's. */
export type Verdict =
  | { fair: true; draws: number; seeds: number }
  | { fair: null; draws: number; seeds: number; unchecked: Unchecked }
  | { fair: false; fault: keyof typeof dealFaults; seq?: number };

/**
 * Recomputes all of a game's chance from its secret and seeds, and plays it again to its result.
 * `witnessed` is what a player noted before the game, which the host could not change afterwards.
 */
export function verifyDeal(replay: GameReplay, witnessed: Partial<Cut> = {}): Verdict {
  const { record } = replay;
  const seeds = record.seats.flatMap((seat) => ('seed' in seat && seat.seed) || []);
  const { commitment = record.commitment, seed } = witnessed;
  if (commitmentTo(record.secret) !== record.commitment)
    return { fair: false, fault: 'commitment' };
  if (commitment !== record.commitment) return { fair: false, fault: 'other-commitment' };
  if (seed && !seeds.includes(seed)) return { fair: false, fault: 'seed-missing' };

  const falseDraw = firstFalseDraw(record) || traceThrows(replay).falseAt;
  if (falseDraw) return { fair: false, fault: 'draw', seq: falseDraw };
  const finding = checkSteps(replay);
  if ('fault' in finding) return { fair: false, ...finding };

  const { unchecked } = finding;
  const deal = { draws: record.steps.flatMap(({ draws }) => draws).length, seeds: seeds.length };
  return unchecked ? { fair: null, ...deal, unchecked } : { fair: true, ...deal };
}

/** It needs no rules, so it holds whatever has changed in them since. */
function firstFalseDraw(record: GameRecord): number {
  const chance = new Chance(dealKey(record), 0);
  const isFalse = ([bound, value]: [number, number]) => chance.below(bound) !== value;
  return 1 + record.steps.findIndex(({ draws }) => draws.some(isFalse));
}
