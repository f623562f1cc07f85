import { chooseLocale } from './choose-locale';

it.each([
  [undefined, 'fr-CA,fr;q=0.9,en;q=0.8', 'fr'],
  [undefined, 'ja,DE-at;q=0.7,en;q=0.3', 'de'],
  [undefined, 'de;q=0.2, fr;q=0.8', 'fr'],
  [undefined, 'de;q=0,ja', 'en'],
  [undefined, '*', 'en'],
  [undefined, null, 'en'],
  ['de', 'fr', 'de'],
  ['klingon', 'fr', 'fr'],
])('a viewer who chose %s, and whose browser asks for %s, reads %s', (chosen, accepted, locale) => {
  expect(chooseLocale(chosen, accepted)).toBe(locale);
});
