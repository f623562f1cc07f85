import { DRAGONS, type Dragon } from '@turnstone/underlings';
import { wordEffects } from '../words/effects';
import type { Vocabulary } from '../words/vocabulary';

/** An empty field asks for nothing. */
export interface Query {
  text: string;
  family: string;
  temperature: string;
  color: string;
}

export const EVERY_DRAGON: Query = { text: '', family: '', temperature: '', color: '' };

/** What a dragon is found by, in plain words. */
interface Entry {
  dragon: Dragon;
  /** Without their spaces and hyphens. */
  names: string[];
  /** Every word has a space on both sides. */
  text: string;
}

/** Prepares a search in one language. The name printed on the card is found in all of them. */
export function searchIn(words: Vocabulary): (query: Query) => Dragon[] {
  const entries = DRAGONS.map((dragon) => entryOf(words, dragon));

  return ({ text, family, temperature, color }) =>
    lookUp(entries, plainWords(text))
      .map(({ dragon }) => dragon)
      .filter(
        (dragon) =>
          (!family || dragon.family === family) &&
          (!temperature || dragon.temperature === temperature) &&
          (!color || dragon.spaces.some((space) => space === color)),
      );
}

function entryOf(words: Vocabulary, dragon: Dragon): Entry {
  const { t } = words;
  const names = [words.dragon(dragon.id), dragon.name];
  const facts = [
    ...names,
    t('table.dragons'),
    t(`family.${dragon.family}`),
    t(`temperature.${dragon.temperature}`),
    t('points', { count: dragon.points }),
    ...dragon.spaces.map(words.space),
    wordEffects(words, [...dragon.domestic, ...dragon.wild]),
  ];
  return {
    dragon,
    names: names.map((name) => plainWords(name).join('')),
    text: ` ${facts.flatMap(plainWords).join(' ')} `,
  };
}

/** A whole name finds that dragon alone. Otherwise the phrase must be found, or all its terms. */
function lookUp(entries: Entry[], terms: string[]): Entry[] {
  const named = entries.filter(({ names }) => names.includes(terms.join('')));
  if (named.length > 0) return named;
  const phrase = ` ${terms.join(' ')} `;
  return entries.filter(
    (entry) => entry.text.includes(phrase) || terms.every((term) => hasTerm(entry, term)),
  );
}

/** A number stands for points. A word may be unfinished, or have a plural's ending. */
function hasTerm({ dragon, names, text }: Entry, term: string): boolean {
  if (/^\d+$/.test(term)) return Number(term) === dragon.points;
  const stem = term.replace(/(?<=.{3})(e?[nrsx]|e)$/, '');
  return text.includes(` ${stem}`) || names.some((name) => name.includes(stem));
}

/** Evens out what people type in several ways: capitals, accents, umlauts and punctuation. */
function plainWords(text: string): string[] {
  const plain = text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replaceAll('œ', 'oe')
    .replaceAll('ß', 'ss')
    .replaceAll('colour', 'color')
    .replace(/([aou])e/g, '$1');
  return plain.split(/[\s'’.,:;!?()×-]+/).filter(Boolean);
}
