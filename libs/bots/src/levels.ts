import { at, shuffle, type Level, type Random, type Typed } from '@turnstone/engine';
import { firstSafe, isSensible, optionsIn, type Option, type Viewpoint } from './options';
import { search } from './search';
import { Budget, type Thought } from './thought';

export const LEVELS = ['easy', 'normal', 'hard'] as const satisfies Level[];
export type { Level };

/** How often the easy bot takes any sensible action, and not the best. */
const CARELESS_PERCENT = 50;

/** Gets only the seat's view. Only `hard` takes time, and none when there is just one action. */
export function chooseAction(
  viewpoint: Viewpoint,
  level: Level,
  { random, effort }: Thought,
): Typed {
  const budget = new Budget(effort);
  const { game, view, seat } = viewpoint;
  if (game.expert) return game.expert.choose(view, seat, level, random, budget);
  const options = optionsIn(viewpoint, random);
  if (options.length === 1) return at(options, 0).action;

  switch (level) {
    case 'easy':
      return firstSafe(viewpoint, carelessly(options, random), random);
    case 'normal':
      return firstSafe(viewpoint, options, random);
    case 'hard':
      return (
        game.search?.(view, seat, random, budget) ?? search(viewpoint, options, budget, random)
      );
  }
}

function carelessly(options: Option[], random: Random): Option[] {
  if (random.below(100) >= CARELESS_PERCENT) return options;
  const sensible = options.filter(isSensible);
  return [...shuffle(sensible, random), ...options.slice(sensible.length)];
}
