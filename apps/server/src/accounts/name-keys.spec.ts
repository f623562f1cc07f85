import { nameKeys } from './name-keys';

function readTheSame(one: string, other: string): boolean {
  const [ours, theirs] = [nameKeys(one), nameKeys(other)];
  return ours.nameKey === theirs.nameKey || ours.lookKey === theirs.lookKey;
}

it.each([
  ['letter case', 'Ann', 'aNN'],
  ['a Cyrillic letter', 'Ann', '\u0410nn'],
  ['a capital I for an l', 'Ian', 'lan'],
  ['a zero for an O', 'BOB', 'B0B'],
  ['full-width letters', 'Ann', 'Ａｎｎ'],
  ['an invisible character', 'Ann', 'A\u200Bnn'],
  ['an invisible character between spaces', 'Ann Lee', 'Ann \u200B Lee'],
  ['the way that an accent is encoded', 'Zo\u00EB', 'Zoe\u0308'],
  ['the kind of apostrophe', "O'Neil", 'O’Neil'],
  ['a sharp s', 'Strauß', 'STRAUSS'],
  ['a final sigma', 'Νίκος', 'ΝΊΚΟΣ'],
])('takes names that differ by %s for one', (_, one, other) => {
  expect(readTheSame(one, other)).toBe(true);
});

it.each([
  ['Ann', 'Anna'],
  ['Zoe', 'Zoë'],
  ['Ann Lee', 'AnnLee'],
  ['李明', '李朋'],
])('tells %s from %s', (one, other) => {
  expect(readTheSame(one, other)).toBe(false);
});
