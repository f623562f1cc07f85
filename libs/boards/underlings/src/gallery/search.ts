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

/** Prepares a search in one language. The name printed on the card is found in all of them. */
export function searchIn(words: Vocabulary): (query: Query) => Dragon[] {
  const entries = DRAGONS.map((dragon) => {
    const effects = wordEffects(words, [...dragon.domestic, ...dragon.wild]);
    return { dragon, text: plain(`${words.dragon(dragon.id)} ${dragon.name} ${effects}`) };
  });

  return ({ text, family, temperature, color }) => {
    const terms = plain(text).split(/[\s-]+/);
    return entries
      .filter((entry) => terms.every((term) => entry.text.includes(term)))
      .map(({ dragon }) => dragon)
      .filter(
        (dragon) =>
          (!family || dragon.family === family) &&
          (!temperature || dragon.temperature === temperature) &&
          (!color || dragon.spaces.some((space) => space === color)),
      );
  };
}

/** Drops what people don't bother to type: capitals, accents, ligatures and apostrophes. */
function plain(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .replaceAll('œ', 'oe')
    .replaceAll('ß', 'ss');
}
