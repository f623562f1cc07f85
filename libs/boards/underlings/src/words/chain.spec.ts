import { seededRandom, silentTable } from '@turnstone/engine';
import { locales } from '@turnstone/ui';
import { setUp, underlings } from '@turnstone/underlings';
import { resultOf } from '../../../../ui/test/render';
import { wordChainTitle, wordLaterHatchings, wordOutlook } from './chain';
import { messages } from './messages';
import { useVocabulary } from './vocabulary';

const deck = ['tiamat', 'tyche', 'whyte', 'cordath', 'lusura', 'apiara'];
const view = underlings.view(setUp(2, silentTable(seededRandom(0)), { deck }), 0);
const speak = async (locale) => resultOf(useVocabulary, locale, await messages(locale));
const plain = { certain: [0], possible: [], cutShort: null, everybodyLoses: 'no' };

const outlooks = [
  [{}, '1 egg is certain to hatch wild.'],
  [
    { certain: [0, 3], possible: [1, 2] },
    '2 eggs are certain to hatch wild. Depending on what is chosen, 2 eggs could hatch wild: Tyche and Whyte.',
  ],
  [
    { certain: [], possible: [1], cutShort: 'chance', everybodyLoses: 'maybe' },
    '1 egg may or may not hatch wild. More may follow: that depends on hidden cards.',
  ],
  [
    { cutShort: 'bound', everybodyLoses: 'unknown' },
    '1 egg is certain to hatch wild. More may follow: there are too many choices to try them all. A loss for everybody can’t be ruled out.',
  ],
];

it.each(outlooks)('tells the certain from the possible in %j', async (preview, text) => {
  expect(wordOutlook(await speak('en'), view, { ...plain, ...preview }).join(' ')).toBe(text);
});

it('blames an action only for a hatching that is certain and its own doing', async () => {
  const words = await speak('en');
  const midChain = { ...view, chain: [{ kind: 'settle' }] };

  expect(wordChainTitle(words, view, plain)).toBe('This hatches an egg wild');
  expect(wordChainTitle(words, midChain, plain)).toBe('An egg is about to hatch wild');
  expect(wordChainTitle(words, view, { ...plain, certain: [] })).toBe('An egg could hatch wild');
});

it.each(locales)('fills in every sentence in %s', async (locale) => {
  const words = await speak(locale);
  const sentences = [
    ...outlooks.flatMap(([preview]) => wordOutlook(words, view, { ...plain, ...preview })),
    ...wordLaterHatchings(words, view, [0, 1]),
  ];

  expect(sentences).toHaveLength(10);
  expect(sentences.filter((text) => /chain\.|undefined|[{}#]/.test(text))).toEqual([]);
});
