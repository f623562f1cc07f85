import { resultOf } from '../../../../ui/test/render';
import { useVocabulary } from '../words/vocabulary';
import { messages } from './messages';
import { EVERY_DRAGON, searchIn } from './search';

it.each([
  ['en', { text: '  sKy   WHELP ' }, ['sky-whelp']],
  ['en', { text: 'keldroth' }, ['keldroth']],
  ['en', { text: 'mix white' }, ['aerillia']],
  ['fr', { text: 'guivre crepuscule oeuf' }, ['twilight-wyrm']],
  ['fr', { text: 'Twilight Wyrm' }, ['twilight-wyrm']],
  ['de', { text: 'ather-welpe' }, ['ethereal-whelp']],
  ['en', { family: 'harmonic', temperature: 'cool' }, ['iceshard-whelp', 'iceshard-wyvern']],
  ['en', { text: 'blood', color: 'black' }, ['blood-wyrm']],
  ['en', { text: '(.*' }, []],
] as const)('in %s, finds %j', async (locale, query, ids) => {
  const search = searchIn(resultOf(useVocabulary, locale, await messages(locale)));
  expect(search({ ...EVERY_DRAGON, ...query }).map(({ id }) => id)).toEqual(ids);
});
