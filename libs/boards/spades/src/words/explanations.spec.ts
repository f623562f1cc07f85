import { locales } from '@turnstone/ui';
import kit from '..';
import { resultOf } from '../../../../ui/test/render';

const CODES = [
  'overbids',
  'underbids',
  'rash-nil',
  'misses-nil',
  'risks-nil',
  'keeps-high-card',
  'uncovers-nil',
  'spares-nil',
  'overtakes-partner',
  'gives-up-trick',
  'misses-set',
  'takes-bag',
  'wastes-card',
];

it.each(locales)('words each reason of a review, in %s', async (locale) => {
  const messages = { ...(await kit.messages(locale)), ...(await kit.reviewMessages(locale)) };
  const { explanation } = resultOf(() => kit.useWording([], 0), locale, messages);

  const sentences = new Set(CODES.map((code) => explanation(code, { card: 'QH', count: 2 })));

  expect([...sentences]).toEqual(CODES.map(() => expect.stringMatching(/^(?!.*QH)[^{}]+\.$/)));
});
