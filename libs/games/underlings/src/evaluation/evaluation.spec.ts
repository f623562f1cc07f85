import { READY, almostComplete, colors, during, from, incubating, onEgg } from '../../test';
import { milestoneShares, underlings } from '..';

const { stage, forecast } = underlings.evaluation;

/** Seat 0's expected lead over a rival with nothing. */
function leadWith(player, situation = {}) {
  const { scores } = forecast(during('move', { players: [player], ...situation }).state);
  return scores[0] - scores[1];
}

it('begins a stage once a round’s draws are made', () => {
  const { state } = from('move', { round: 5 });

  expect([stage({ ...state, phase: 'draw' }), stage(state)]).toEqual([4, 5]);
});

it('expects like players to do alike', () => expect(leadWith({})).toBe(0));

it('counts an incubating egg as its dragon', () => {
  const lead = leadWith({ handlers: [incubating('storm-whelp')] }, { round: 15 });

  expect(Math.round(lead)).toBe(6);
});

it.each([
  ['a handler', { handlers: [READY, READY, READY] }],
  ['stored elements', { elements: colors('rgkw') }],
])('values %s early, and hardly at all in the last round', (_, player) => {
  expect(leadWith(player, { round: 3 })).toBeGreaterThan(5);
  expect(Math.abs(leadWith(player, { round: 15 }))).toBeLessThan(1);
});

it('values a claimed egg by how near it is to hatching', () => {
  const claiming = (card) => leadWith({ handlers: [onEgg(0)] }, { ground: { 0: card } });

  expect(claiming(almostComplete('tyche'))).toBeGreaterThan(claiming('tyche') + 5);
});

it('grows surer as the end nears', () => {
  const spreadIn = (round) => forecast(during('move', { round }).state).spread;

  expect(spreadIn(14)).toBeLessThan(spreadIn(2));
});

it.each([
  [15, [1, 0, 0, 0, 0]],
  [13, [0, 0.5, 0.5, 0, 0]],
  [1, [0, 0, 0, 0, 1]],
])('blends the nearest milestones in round %i', (round, shares) => {
  expect(milestoneShares(during('move', { round }).state)).toEqual(shares);
});
