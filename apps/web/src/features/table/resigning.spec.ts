import { consequenceOfResigning, mayClaimWin } from './resigning';

/** From "P x b": a person, one who has resigned, and a bot. */
const table = (who, sides) => ({
  sides,
  seats: who.split(' ').map((sign) => ({ kind: sign === 'b' ? 'bot' : 'player' })),
  course: { seats: who.split(' ').map((sign) => ({ resigned: sign === 'x' })) },
});
const pairs = [
  [0, 2],
  [1, 3],
];

it.each([
  ['P b', [[0], [1]], 'rivalWins'],
  ['P b b', [[0], [1], [2]], 'botFinishes'],
  ['P x P', [[0], [1], [2]], 'rivalWins'],
  ['P P P P', pairs, 'botJoinsPartner'],
  ['P P b P', pairs, 'rivalsWin'],
  ['P b x b', pairs, 'rivalsWin'],
  ['P P b P P P', [...pairs, [4, 5]], 'botsFinish'],
  ['P P', [[0, 1]], 'botJoinsPartner'],
  ['P b', [[0, 1]], 'gameIsLost'],
  ['P', [[0]], 'gameIsLost'],
])('if the first of %s in %j resigns: %s', (who, sides, consequence) => {
  expect(consequenceOfResigning(table(who, sides), 0)).toBe(consequence);
});

it.each([
  [pairs, 1, true],
  [pairs, 2, false],
  [[[0], [1], [2]], 1, false],
  [[[0, 1]], 1, false],
])('in %j, may the first seat claim against seat %i? %s', (sides, late, may) => {
  expect(mayClaimWin({ sides }, [0], late)).toBe(may);
});
