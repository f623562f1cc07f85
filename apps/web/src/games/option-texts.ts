import type { Options, OptionValue } from '@turnstone/contracts';
import type { About } from '@turnstone/ui';
import { useGame } from './catalog';
import { useAbout } from './listings';

export function optionName({ options }: About, id: string): string {
  return options?.[id]?.name ?? id;
}

export function valueName({ options }: About, id: string, value: OptionValue): string | undefined {
  return options?.[id]?.values[String(value)];
}

/** A few words for each option that make sense alone, such as "Short game", or else "length: short". */
export function optionTexts(about: About, options: Options): string[] {
  return Object.entries(options).map(
    ([id, value]) => valueName(about, id, value) ?? `${optionName(about, id)}: ${String(value)}`,
  );
}

interface Configured {
  game: string;
  options: Options;
}

export function useOptionTexts({ game, options }: Configured): string[] {
  return optionTexts(useAbout()(game), options);
}

/** Only of the options that differ from their defaults. */
export function useUnusualOptionTexts({ game, options }: Configured): string[] {
  const unusual = (useGame(game)?.options ?? []).flatMap(({ id, default: usual }) => {
    const value = options[id] ?? usual;
    return value === usual ? [] : [[id, value] as const];
  });
  return useOptionTexts({ game, options: Object.fromEntries(unusual) });
}
