import { againstBots, fewestWithCompany, tableSizes } from './table-size';

it.each([
  [1, 1, ['me'], [1]],
  [1, 3, ['me', 'bot:easy'], [2, 3]],
  [2, 4, ['me', 'bot:easy'], [2, 3, 4]],
  [4, 4, ['me', 'bot:easy', 'bot:easy', 'bot:easy'], [4]],
])('a game for %i to %i seats %j in one click, and offers %j', (min, max, seats, sizes) => {
  const game = { players: { min, max } };

  expect(againstBots(fewestWithCompany(game), 'easy')).toEqual(seats);
  expect(tableSizes(game)).toEqual(sizes);
});
