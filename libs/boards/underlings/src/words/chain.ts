import { at } from '@turnstone/engine';
import { dragonOf, type DragonId, type Preview, type View } from '@turnstone/underlings';
import { wordEffects } from './effects';
import type { Vocabulary } from './vocabulary';

export function wordChainTitle({ t }: Vocabulary, view: View, { certain }: Preview): string {
  if (certain.length === 0) return t('chain.title-could');
  // In the middle of a chain, what hatches need not be this action's doing.
  return t(view.chain.length > 0 ? 'chain.title-will' : 'chain.title');
}

/** What is certain, what is possible and what is not known, in a sentence each. */
export function wordOutlook(words: Vocabulary, view: View, preview: Preview): string[] {
  const { t } = words;
  const { certain, possible, cutShort, everybodyLoses } = preview;
  const eggs = wordEggs(words, view, possible);
  return [
    certain.length > 0 && t('chain.certain', { count: certain.length }),
    possible.length > 0 &&
      t(cutShort ? 'chain.undecided' : 'chain.possible', { count: possible.length, eggs }),
    cutShort && t(`chain.${cutShort}`),
    everybodyLoses === 'unknown' && t('chain.unknown'),
  ].filter((sentence) => typeof sentence === 'string');
}

/** A line for each of these eggs, which are certain to hatch after a choice or a deal. */
export function wordLaterHatchings(words: Vocabulary, view: View, slots: number[]): string[] {
  return dragonsIn(view, slots).map((id) =>
    words.t('chain.later', {
      dragon: words.dragon(id),
      effect: wordEffects(words, dragonOf(id).wild),
    }),
  );
}

export function wordEggs(words: Vocabulary, view: View, slots: number[]): string {
  return words.and(dragonsIn(view, slots).map(words.dragon));
}

function dragonsIn({ ground }: View, slots: number[]): DragonId[] {
  return slots
    .map((slot) => at(ground, slot))
    .flatMap((card) => ('dragon' in card ? card.dragon : []));
}
