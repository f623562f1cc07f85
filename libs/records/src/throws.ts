import type { Die } from '@turnstone/engine';
import { Chance, DRAW_RANGE } from './chance';
import { dealKey } from './deal';
import type { GameReplay } from './game-replay';

export const FACES = 6;

/** A die that was shown, and the draw that gives its face. */
export interface TracedDie extends Die {
  /** Counted from 0 over the whole game. */
  draw: number;
  /** The draw's 48 bits. The face is one more than what is left of it after dividing by 6. */
  number: number;
}

/** The dice that one event showed, in the order that they were drawn. */
export interface Throw {
  seq: number;
  dice: TracedDie[];
}

/**
 * Works every die out from the secret and the seeds alone, and finds it among those that were shown.
 * It needs no rules but `diceIn`. `falseAt` is the first step whose dice are not the next draws.
 */
export function traceThrows({ game, record }: GameReplay): { throws: Throw[]; falseAt?: number } {
  const throws: Throw[] = [];
  if (!game.diceIn) return { throws };
  const chance = new Chance(dealKey(record), 0);
  for (const [index, { announcements, draws }] of record.steps.entries()) {
    const seq = index + 1;
    const last = chance.drawn + draws.length;
    for (const { event } of announcements) {
      const dice = traced(game.diceIn(event), chance);
      if (!dice) return { throws, falseAt: seq };
      if (dice.length > 0) throws.push({ seq, dice });
    }
    if (chance.drawn !== last) return { throws, falseAt: seq };
  }
  return { throws };
}

/** A player's dice may be shown in any order, but no die may go to another player. */
function traced(shown: Die[], chance: Chance): TracedDie[] | undefined {
  const dice = shown.map(({ seat }) => {
    const draw = chance.drawn;
    const number = chance.below(DRAW_RANGE);
    return { seat, face: (number % FACES) + 1, draw, number };
  });
  const spelt = (list: Die[]) => String(list.map(({ seat, face }) => `${seat}:${face}`).sort());
  return spelt(dice) === spelt(shown) ? dice : undefined;
}
