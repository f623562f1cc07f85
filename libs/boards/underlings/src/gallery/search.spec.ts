import type { Locale } from '@turnstone/ui';
import { DRAGONS, type Dragon } from '@turnstone/underlings';
import { resultOf } from '../../../../ui/test/render';
import { useVocabulary } from '../words/vocabulary';
import { messages } from './messages';
import { EVERY_DRAGON, searchIn, type Query } from './search';

async function find(locale: Locale, query: Partial<Query>) {
  const search = searchIn(resultOf(useVocabulary, locale, await messages(locale)));
  return search({ ...EVERY_DRAGON, ...query });
}

it.each([
  ['en', { text: '  sKy   WHELP ' }, ['sky-whelp']],
  ['en', { text: '  TIAMAT ' }, ['tiamat']],
  ['de', { text: 'Sturmdrache' }, ['storm-drake']],
  ['de', { text: 'Sturm-Drache' }, ['storm-drake']],
  ['de', { text: 'Aetherwelpen' }, ['ethereal-whelp']],
  ['en', { text: 'keldroth' }, ['keldroth']],
  ['en', { text: 'mix white primary' }, ['aerillia']],
  ['fr', { text: 'guivre crepuscule oeuf' }, ['twilight-wyrm']],
  ['fr', { text: 'Twilight Wyrm' }, ['twilight-wyrm']],
  ['de', { text: 'ather-welpe' }, ['ethereal-whelp']],
  ['en', { family: 'harmonic', temperature: 'cool' }, ['iceshard-whelp', 'iceshard-wyvern']],
  ['en', { text: 'blood', color: 'black' }, ['blood-wyrm']],
  ['en', { text: '(.*' }, []],
] as const)('in %s, finds %j', async (locale, query, ids) => {
  expect((await find(locale, query)).map(({ id }) => id)).toEqual(ids);
});

it.each<[Locale, string, (dragon: Dragon) => boolean]>([
  ['en', 'dragon', () => true],
  ['de', 'Drachen', () => true],
  ['en', 'legendary', ({ family }) => family === 'legendary'],
  ['fr', 'legendaire', ({ family }) => family === 'legendary'],
  ['en', 'whelps', ({ id }) => id.includes('whelp')],
  ['de', 'Welpen', ({ id }) => id.includes('whelp')],
  ['en', 'neutral', ({ temperature }) => temperature === 'neutral'],
  ['en', '3 points', ({ points }) => points === 3],
  ['en', '20', ({ points }) => points === 20],
])('in %s, finds by “%s” just what it describes', async (locale, text, fits) => {
  expect(await find(locale, { text })).toEqual(DRAGONS.filter(fits));
});

it.each([
  ['en', 'red dragon', 'red'],
  ['fr', 'rouges', 'red'],
  ['de', 'gruen', 'green'],
] as const)('in %s, finds by “%s” every egg with a %s space', async (locale, text, color) => {
  const found = await find(locale, { text });
  expect(found).toEqual(expect.arrayContaining(await find(locale, { color })));
  expect(found.length).toBeLessThan(DRAGONS.length);
});

it('takes the American spelling of colour', async () => {
  const found = await find('en', { text: 'color' });
  expect(found).not.toEqual([]);
  expect(found).toEqual(await find('en', { text: 'colour' }));
});
