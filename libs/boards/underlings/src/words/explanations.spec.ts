import { locales, type Locale } from '@turnstone/ui';
import type { Explanation } from '@turnstone/underlings';
import kit from '..';
import { resultOf } from '../../../../ui/test/render';

const [dragon, other, seat, color, count, points] = [
  'lusura',
  'void-whelp',
  1,
  'blue',
  1,
  3,
] as const;

const explanations: Explanation[] = [
  { code: 'hatches-wild', params: { dragon } },
  { code: 'misses-wild-hatching', params: { dragon } },
  { code: 'delays-egg', params: { dragon } },
  { code: 'leaves-short', params: { dragon, color, count } },
  { code: 'lets-rival-finish', params: { dragon, seat } },
  { code: 'helps-rival', params: { dragon, seat } },
  { code: 'spares-rival', params: { dragon, seat } },
  { code: 'gives-element-away', params: { dragon, color } },
  { code: 'misses-placing', params: { dragon, color } },
  { code: 'abandons-egg', params: { dragon } },
  { code: 'clings-to-egg', params: { dragon, count } },
  { code: 'overreaches', params: { dragon, count } },
  { code: 'slower-egg', params: { dragon, count, other, fewer: 0 } },
  { code: 'misses-handler', params: { dragon } },
  { code: 'leaves-egg-to-rival', params: { dragon, seat } },
  { code: 'leaves-egg', params: { dragon, points } },
  { code: 'smaller-dragon', params: { dragon, other, points } },
  { code: 'upsets-balance', params: { dragon, other, points } },
  { code: 'gives-more', params: { dragon, other, points } },
  { code: 'spends-too-soon', params: { color } },
  { code: 'needless-color', params: { color } },
  { code: 'forgoes-color', params: { color, count } },
  { code: 'ties-up-handler' },
];

async function explainIn(locale: Locale) {
  const messages = { ...(await kit.messages(locale)), ...(await kit.reviewMessages(locale)) };
  return resultOf(() => kit.useWording(['Ada', 'Bo'], 0), locale, messages).explanation;
}

it.each(locales)('has a sentence of its own for each reason, in %s', async (locale) => {
  const explain = await explainIn(locale);
  const sentences = explanations.map((one) => explain(one.code, 'params' in one ? one.params : {}));
  expect(new Set(sentences).size).toBe(explanations.length);
  for (const sentence of sentences) expect(sentence).toMatch(/^[^{}]+\.$/);
  expect(sentences.join()).not.toMatch(/lusura|void-whelp|NaN/);
});

it('names dragons, colours and players, and leaves out a reason that it does not know', async () => {
  const explain = await explainIn('en');
  expect(explain('leaves-short', { dragon, color, count })).toBe(
    'This leaves Lusura 1 blue short.',
  );
  expect(explain('lets-rival-finish', { dragon, seat })).toBe('This lets Bo finish Lusura.');
  expect(explain('from-a-later-release', {})).toBeUndefined();
});
