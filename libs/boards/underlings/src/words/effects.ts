import { COLORS, type Color, type Effect } from '@turnstone/underlings';
import type { Vocabulary } from './vocabulary';

/** A card's text, written from its data. */
export function wordEffect(words: Vocabulary, effect: Effect): string {
  const { t } = words;
  if (effect.kind === 'hatch-adjacent' && effect.family) {
    return t('effect.hatch-family', { family: t(`family.${effect.family}`) });
  }
  return t(`effect.${effect.kind}`, {
    ...('colors' in effect && listColors(words, effect.colors)),
    ...('count' in effect && { count: effect.count }),
    ...('upTo' in effect && { upTo: effect.upTo }),
    ...('maxPoints' in effect && { maxPoints: effect.maxPoints }),
    ...('temperature' in effect && { temperature: t(`temperature.${effect.temperature}`) }),
    ...(effect.kind === 'destroy' && {
      // A message can't select by a word that has a hyphen.
      eggs: effect.eggs === 'adjacent-claimed' ? 'adjacentClaimed' : effect.eggs,
      amount: effect.amount === 'all' && isEveryColor(effect.colors) ? 'everything' : effect.amount,
    }),
  });
}

/** Every card on the table is worded at every tap, and its effects never change. */
const worded = new WeakMap<readonly Effect[], { words: Vocabulary; text: string }>();

export function wordEffects(words: Vocabulary, effects: readonly Effect[]): string {
  const known = worded.get(effects);
  if (known?.words === words) return known.text;
  const text = effects.map((effect) => wordEffect(words, effect)).join(' ');
  worded.set(effects, { words, text });
  return text;
}

function listColors(words: Vocabulary, colors: readonly Color[]) {
  const names = colors.map(words.color);
  const repeats = new Set(colors).size < colors.length;
  return {
    either: isEveryColor(colors) ? words.t('anyColor') : words.or(names),
    both: words.and(names),
    each:
      repeats || colors.length > 2 ? words.elements(colors) : words.and(colors.map(words.element)),
  };
}

function isEveryColor(colors: readonly Color[]): boolean {
  return COLORS.every((color) => colors.includes(color));
}
