import { locales, type Locale } from '@turnstone/ui';
import type { Explanation } from '@turnstone/up-and-down';
import kit from '..';
import { resultOf } from '../../../../ui/test/render';

const [card, count] = ['QH', 2] as const;

const explanations: Explanation[] = [
  { code: 'buries-chance', params: { card, count } },
  { code: 'keeps-awkward-card', params: { card, count } },
  { code: 'opens-piles', params: { count, fewer: 0 } },
  { code: 'no-follow-up', params: { card } },
  { code: 'misses-play', params: { card } },
  { code: 'undoes-draws', params: { count } },
  { code: 'puts-off-drawing', params: { count } },
];

async function explainIn(locale: Locale) {
  const messages = { ...(await kit.messages(locale)), ...(await kit.reviewMessages(locale)) };
  return resultOf(() => kit.useWording(['Ada', 'Bo'], 0), locale, messages).explanation;
}

it.each(locales)('has a sentence of its own for each reason, in %s', async (locale) => {
  const explain = await explainIn(locale);
  const sentences = explanations.map(({ code, params }) => explain(code, params));
  expect(new Set(sentences).size).toBe(explanations.length);
  for (const sentence of sentences) expect(sentence).toMatch(/^[^{}]+\.$/);
});

it('names the card, and leaves out a reason that it does not know', async () => {
  const explain = await explainIn('en');
  expect(explain('misses-play', { card })).toBe(
    'This plays no card, though the queen of hearts fits.',
  );
  expect(explain('from-a-later-release', {})).toBeUndefined();
});
