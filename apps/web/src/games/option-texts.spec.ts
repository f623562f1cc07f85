import { optionTexts } from './option-texts';

it('words options by the game’s texts, and by their ids where those are missing', () => {
  const about = { options: { target: { name: 'Target', values: { 0: 'One deal' } } } };

  expect(optionTexts(about, { target: 0, passing: false })).toEqual(['One deal', 'passing: false']);
  expect(optionTexts(about, { target: 50 })).toEqual(['Target: 50']);
});
