import { eventIdIn } from './code';

it.each([
  'k7m2qx',
  ' K7M 2QX ',
  'k7m-2qx',
  'K7M%202QX',
  'Ｋ７Ｍ２ＱＸ',
  'http://club.test/e/K7M2QX?from=chat',
])('finds the event in “%s”', (typed) => expect(eventIdIn(typed)).toBe('k7m2qx'));
