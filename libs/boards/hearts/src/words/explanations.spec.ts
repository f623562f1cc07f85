import type { Explanation } from '@turnstone/hearts';
import { locales } from '@turnstone/ui';
import kit from '..';
import { resultOf } from '../../../../ui/test/render';

const codes: Explanation['code'][] = [
  'takes-queen',
  'takes-hearts',
  'risks-queen',
  'keeps-danger',
  'keeps-high-card',
  'passes-guard',
  'leads-queen',
  'leads-winner',
  'allows-moon',
  'gives-up-moon',
  'misses-jack',
];

it.each(locales)('names the card in a sentence for each reason, in %s', async (locale) => {
  const messages = { ...(await kit.messages(locale)), ...(await kit.reviewMessages(locale)) };
  const { explanation } = resultOf(() => kit.useWording(['A', 'B', 'C', 'D'], 0), locale, messages);
  const card = { en: 'the king of spades', fr: 'le roi de pique', de: 'den Pik-König' }[locale];
  for (const code of codes) expect(explanation(code, { card: 'KS', count: 2 })).toContain(card);
});
