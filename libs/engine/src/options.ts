export type OptionValue = string | number | boolean;

/** A setting that a table's host chooses before the game starts. */
export interface Option {
  readonly id: string;
  readonly values: readonly OptionValue[];
  readonly default: OptionValue;
}

/** Values by their options' ids. */
export type Options = Readonly<Record<string, OptionValue>>;

interface HasOptions {
  readonly id: string;
  readonly options?: readonly Option[];
}

/** Names an option that a game doesn't have, or a value that it doesn't allow. */
export class BadOption extends RangeError {
  constructor(
    readonly code: 'unknown-option' | 'unknown-option-value',
    readonly params: { option: string; value: string },
    message: string,
  ) {
    super(message);
  }
}

/** All of a game's options: those in `stored`, which is trusted, and the defaults of the others. */
export function withDefaults({ options = [] }: HasOptions, stored: Options = {}): Options {
  return Object.fromEntries(
    options.map((option) => [option.id, stored[option.id] ?? option.default]),
  );
}

/**
 * All of a game's options, from what somebody typed: letter case and spaces don't matter, and "50"
 * is 50. Throws a `BadOption`.
 */
export function readOptions(game: HasOptions, typed: Readonly<Record<string, unknown>>): Options {
  const { options = [] } = game;
  const chosen: Record<string, OptionValue> = {};
  for (const [name, given] of Object.entries(typed)) {
    const params = {
      option: name,
      value: typeof given === 'string' ? given : JSON.stringify(given),
    };
    const option = options.find(({ id }) => isSpelt(id, name));
    if (!option) {
      const known = options.map(({ id }) => id).join(', ') || 'none';
      const message = `${game.id} has no option "${name}": it has ${known}`;
      throw new BadOption('unknown-option', params, message);
    }
    const value = option.values.find((allowed) => isSpelt(allowed, params.value));
    if (value === undefined) {
      const message = `the option "${option.id}" can't be "${params.value}": give one of ${option.values.join(', ')}`;
      throw new BadOption('unknown-option-value', params, message);
    }
    if (value !== (chosen[option.id] ?? value)) {
      throw new BadOption(
        'unknown-option-value',
        params,
        `the option "${option.id}" is given twice`,
      );
    }
    chosen[option.id] = value;
  }
  return withDefaults(game, chosen);
}

/** Every way to set a game's options, the defaults first. */
export function everyOptions({ options = [] }: HasOptions): Options[] {
  return options.reduce<Options[]>(
    (ways, { id, values, default: usual }) =>
      [usual, ...values.filter((value) => value !== usual)].flatMap((value) =>
        ways.map((way) => ({ ...way, [id]: value })),
      ),
    [{}],
  );
}

function isSpelt(known: OptionValue, typed: string): boolean {
  return String(known).toLowerCase() === typed.trim().toLowerCase();
}
