import { firstStep, seededRandom, withDefaults } from '@turnstone/engine';
import { simulateGame } from '@turnstone/testkit';
import { scoresOf, underlings } from '.';

const start = (options) => firstStep(underlings, 3, seededRandom(1), options).state;

function played(players: number, options) {
  const plan = { seed: 1, seats: new Array(players).fill('purposeful'), options };
  return simulateGame(underlings, plan, () => undefined);
}

it.each([
  [2, 10],
  [3, 9],
  [4, 8],
])('ends a short game for %i after %i rounds', (players, rounds) => {
  const { state } = played(players, { length: 'short' });

  expect(state).toMatchObject({ round: rounds, ending: 'last-round' });
  expect(underlings.summary(underlings.view(state, 'spectator')).stage.of).toBe(rounds);
});

it('scores only the dragons without the balance bonus', () => {
  const { state, outcome } = played(3, { balanceBonus: false });
  const points = scoresOf(state).map((score) => score.points);

  expect(outcome.standings.map(({ score }) => score)).toEqual(points);
  expect(played(3, {}).outcome).not.toEqual(outcome);
});

it('lets a bot expect no bonus where there is none', () => {
  const expected = (options) => underlings.evaluation.forecast(start(options)).scores[0];

  expect(expected({ balanceBonus: false })).toBeLessThan(expected({}));
});

it('leaves no trace of the defaults in a state', () => {
  expect(start(withDefaults(underlings))).not.toHaveProperty('variant');
});
