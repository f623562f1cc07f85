import { isSameJson, type Cut, type Deed, type GameRecord } from '@turnstone/contracts';
import { at, firstStep, nextStep, type Step } from '@turnstone/engine';
import { Chance, commitmentTo } from './chance';
import { dealKey, dealtAfresh } from './deal';
import type { Reel } from './reel';

export const dealFaults = {
  commitment: 'the secret does not match the commitment',
  'other-commitment': 'the commitment is not the one that you saw before the game',
  'seed-missing': 'your seed is not among those of the deal',
  draw: 'a draw is not what the secret and the seeds give',
  position: 'the cards are not where the draws and the moves put them',
};

export type Verdict =
  | { fair: true; draws: number; seeds: number }
  | { fair: false; fault: keyof typeof dealFaults; seq?: number };

/**
 * Recomputes all of a game's chance from its secret and seeds, and plays its moves again with it.
 * `witnessed` is what a player noted before the game, which the host could not change afterwards.
 */
export function verifyDeal(reel: Reel, witnessed: Partial<Cut> = {}): Verdict {
  const { record } = reel;
  const seeds = record.seats.flatMap((seat) => ('seed' in seat && seat.seed) || []);
  const { commitment = record.commitment, seed } = witnessed;
  if (commitmentTo(record.secret) !== record.commitment)
    return { fair: false, fault: 'commitment' };
  if (commitment !== record.commitment) return { fair: false, fault: 'other-commitment' };
  if (seed && !seeds.includes(seed)) return { fair: false, fault: 'seed-missing' };

  const falseDraw = firstFalseDraw(record);
  if (falseDraw) return { fair: false, fault: 'draw', seq: falseDraw };
  const falsePosition = firstFalsePosition(reel);
  if (falsePosition) return { fair: false, fault: 'position', seq: falsePosition };
  return {
    fair: true,
    draws: record.steps.flatMap(({ draws }) => draws).length,
    seeds: seeds.length,
  };
}

/** It needs no rules, so it holds whatever has changed in them since. */
function firstFalseDraw(record: GameRecord): number {
  const chance = new Chance(dealKey(record), 0);
  const isFalse = ([bound, value]: [number, number]) => chance.below(bound) !== value;
  return 1 + record.steps.findIndex(({ draws }) => draws.some(isFalse));
}

/** True draws prove little unless the cards followed them. */
function firstFalsePosition(reel: Reel): number {
  const { game, record } = reel;
  const key = dealKey(record);
  /** The state after each move that still stands. */
  const standing: object[] = [];
  let drawn = 0;

  const redo = (deed: Deed, recorded: object, chance: Chance): Partial<Step> | undefined => {
    if (deed.type === 'undo') standing.pop();
    const state = standing.at(-1);
    if (!state) {
      if (deed.type !== 'start') return undefined;
      return record.branched
        ? dealtAfresh(game, recorded, record.seats, chance)
        : firstStep(game, record.seats.length, chance);
    }
    if (deed.type !== 'move') return { state: standing.pop() };
    const step = nextStep(game, state, deed.seat, deed.action, chance);
    return 'refusal' in step ? undefined : step;
  };

  let seq = 0;
  for (const recorded of reel.states()) {
    const { deed, draws, announcements } = at(record.steps, seq++);
    const chance = new Chance(key, drawn);
    const { state, announcements: told = [] } = redo(deed, recorded, chance) ?? {};
    const expected = [state, chance.draws, told];
    if (!state || !isSameJson(expected, [recorded, draws, announcements])) return seq;
    standing.push(state);
    ({ drawn } = chance);
  }
  return 0;
}
