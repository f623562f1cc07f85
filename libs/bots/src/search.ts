import type { Random, Typed } from '@turnstone/engine';
import { byPromise, firstSafe, isSensible, type Viewpoint, type Option } from './options';
import { Race, type Challenger } from './race';
import type { Budget } from './thought';

/**
 * The rule of thumb is right more often than a few playouts are. To overrule it, a gain must exceed
 * this many times its squared error, which is Bayes's rule for a prior that expects a small loss.
 */
const SCEPTICISM = 20;
/** Fewer may all agree by luck, and so show no error at all. */
const FEWEST_WORLDS = 4;
/** An action that looks silly must gain this many standard errors, so that it is never a whim. */
const ERRORS_IF_SILLY = 2;

/** Starts from the normal bot's choice, which stands if there is no time to find a better one. */
export function search(
  viewpoint: Viewpoint,
  options: Option[],
  budget: Budget,
  random: Random,
): Typed {
  const incumbent = firstSafe(viewpoint, options, random);
  const others = byPromise(options).filter((action) => action !== incumbent);
  const best = new Race(viewpoint, budget, random).bestChallenger(incumbent, others);
  return best && isConvincing(best, options) ? best.action : incumbent;
}

function isConvincing({ action, gain }: Challenger, options: Option[]): boolean {
  const { size, mean, error } = gain;
  const looksSilly = options.some((option) => option.action === action && !isSensible(option));
  if (looksSilly && mean <= ERRORS_IF_SILLY * error) return false;
  return size >= FEWEST_WORLDS && mean > SCEPTICISM * error ** 2;
}
