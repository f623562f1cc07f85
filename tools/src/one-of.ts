import { BadFlag } from './flags';

/** The choice that a flag's value names. */
export function oneOf<Choice extends string>(
  flag: string,
  text: string,
  choices: readonly Choice[],
): Choice {
  const found = choices.find((choice) => choice === text.trim().toLowerCase());
  if (!found) throw new BadFlag(`--${flag} must be one of ${choices.join(', ')}, not "${text}".`);
  return found;
}
