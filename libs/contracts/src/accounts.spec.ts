import { Name } from './accounts';

it.each([
  ['  Ann \t Lee\n', 'Ann Lee'],
  ['Zoe\u0308', 'Zo\u00EB'],
  ["O'Neil", "O'Neil"],
  ['李明', '李明'],
  ['علی\u200Cرضا', 'علی\u200Cرضا'],
  ['👩\u200D🚀', '👩\u200D🚀'],
  [` ${'x'.repeat(40)} `, 'x'.repeat(40)],
])('takes %j as the name %j', (typed, name) => {
  expect(Name.parse(typed)).toBe(name);
});

it.each([
  ['nothing', ''],
  ['only spaces', ' \u00A0'],
  ['only invisible characters', '\u200B\u3164\u2800'],
  ['a NUL', 'A\0'],
  ['half a character', 'A\uD800'],
  ['a reversal of the text around it', 'A\u202Enn'],
  ['marks piled up', `A${'\u0336'.repeat(6)}`],
  ['too many characters', 'x'.repeat(41)],
])('refuses a name with %s', (_, typed) => {
  expect(Name.safeParse(typed).success).toBe(false);
});
