import { isSameJson, type RecordedStep } from '@turnstone/contracts';
import { firstStep, nextStep, type Random, type Step } from '@turnstone/engine';
import { dealtAfresh } from './deal';
import type { Frame, GameReplay } from './game-replay';

/**
 * Plays a start or a move by today's rules, with the draws that the file gives it. Nothing, unless
 * that leads to just the position and the events in the file.
 */
export function playAgain(
  replay: GameReplay,
  before: object | undefined,
  frame: Frame,
): Step | undefined {
  const { draws, announcements } = frame.step;
  const chance = new RecordedChance(draws);
  try {
    const step = play(replay, before, frame, chance);
    const found = step && [step.state, step.announcements, chance.drawn];
    return found && isSameJson(found, [frame.state, announcements, draws.length])
      ? step
      : undefined;
  } catch {
    // The server stores no step at which the rules throw.
    return undefined;
  }
}

function play(
  { game, record }: GameReplay,
  before: object | undefined,
  { step: { deed }, state }: Frame,
  chance: Random,
): Step | undefined {
  if (before && deed.type === 'move') {
    const step = nextStep(game, before, deed.seat, deed.action, chance);
    return 'refusal' in step ? undefined : step;
  }
  return record.branched
    ? dealtAfresh(game, state, record.seats, chance)
    : firstStep(game, record.seats.length, chance, record.options);
}

/** Gives a step's recorded draws, and throws if the rules ask for any other. */
class RecordedChance implements Random {
  drawn = 0;

  constructor(private readonly draws: RecordedStep['draws']) {}

  below(bound: number): number {
    const draw = this.draws[this.drawn++];
    if (draw?.[0] !== bound) throw new RangeError('the file has no such draw');
    return draw[1];
  }
}
