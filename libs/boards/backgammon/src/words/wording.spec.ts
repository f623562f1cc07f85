import { resultOf } from '../../../../ui/test/render';
import { messages } from './messages';
import { useWording } from './wording';

it.each([
  [true, 'Game 5 (Crawford): Ann 4, Bob 0'],
  [false, 'Game 5: Ann 4, Bob 0'],
])('with the cube %s, heads the game after match point: %s', async (cube, line) => {
  const wording = resultOf(
    () => useWording(['Ann', 'Bob'], 0, { cube }),
    'en',
    await messages('en'),
  );

  expect(wording.event({ type: 'game-started', game: 5, score: [4, 0], crawford: true })).toBe(
    line,
  );
});
