import { nameKeys } from '../../accounts';

/** The words of a name's key, without accents, as the index of names has them. */
export function wordsOf(name: string): string[] {
  const plain = nameKeys(name).nameKey.replace(/[\u0300-\u036f]/g, '');
  return plain.split(/[ -]/).filter(Boolean);
}

/** A key spells "m" as its lookalike "rn", so "r" would find Mia. A placeholder prevents that. */
const exactWordsOf = (name: string) => wordsOf(name.normalize('NFKD').replace(/m/gi, '\uE000'));

/**
 * How well a name fits what was typed: 0 if it is the same, 1 if it starts so, and 2 if each typed
 * word starts one of its words. Otherwise nothing.
 */
export function fitTo(typed: string): (name: string) => number | undefined {
  const starts = exactWordsOf(typed);
  return (name) => {
    const words = exactWordsOf(name);
    if (!starts.every((start) => words.some((word) => word.startsWith(start)))) return undefined;
    const [whole, beginning] = [words.join(' '), starts.join(' ')];
    if (whole === beginning) return 0;
    return whole.startsWith(beginning) ? 1 : 2;
  };
}
