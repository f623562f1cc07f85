import { range } from '@turnstone/engine';
import { rate } from 'openskill';
import { countingFor, ESTABLISHED, newcomer, pointsOf, skillAfter } from './rating';

/** Every way in which a game can rank its players, best first, such as 1,1,3 and 1,2,2. */
function patternsOfTies(players) {
  if (players === 1) return [[1]];
  return patternsOfTies(players - 1).flatMap((ranks) => [
    [...ranks, ranks.at(-1)],
    [...ranks, players],
  ]);
}

const entrants = (skill, ranks) =>
  ranks.map((rank, seat) => ({ established: false, ...skill, rank, playerId: `${seat}` }));

function gains(field, leads = () => 0) {
  return field.map(
    (player) => pointsOf(skillAfter(player, countingFor(player, field, leads))) - pointsOf(player),
  );
}

/** Even games teach the most, so no rating is surer, or moves less, after as many. */
function afterEvenGames(games) {
  const skill = range(games).reduce((before) => {
    const [player, opponent] = entrants(before, [1, 1]);
    return skillAfter(player, [opponent]);
  }, newcomer);
  return { ...skill, mu: 27.3, established: true };
}

/** The ranks that gains would give, if the greatest won. */
const ranksBy = (points) => points.map((own) => 1 + points.filter((other) => other > own).length);

describe.each([
  ['newcomers', newcomer],
  ['players who are just established', afterEvenGames(ESTABLISHED.games)],
  ['veterans', afterEvenGames(5000)],
])('among equal %s', (_, skill) => {
  it.each(range(7).map((more) => 2 + more))(
    'a better rank gains more and an equal one the same, however %i players tie',
    (players) => {
      const patterns = patternsOfTies(players);

      expect(patterns).toHaveLength(2 ** (players - 1));
      for (const ranks of patterns.flatMap((ranks) => [ranks, ranks.toReversed()])) {
        expect(ranksBy(gains(entrants(skill, ranks)))).toEqual(ranks);
      }
    },
  );

  it('a game for six moves nobody further than a game for two', () => {
    const [win] = gains(entrants(skill, [1, 2]));
    const all = patternsOfTies(6).flatMap((ranks) => gains(entrants(skill, ranks)));

    expect(Math.max(...all.map(Math.abs))).toBe(win);
  });
});

it('keeps that order among newcomers and among veterans, however they share a table of six', () => {
  const veteran = afterEvenGames(5000);
  for (const ranks of patternsOfTies(6)) {
    for (const seating of range(2 ** 6)) {
      const field = entrants(newcomer, ranks).map((player, seat) =>
        (seating >> seat) & 1 ? { ...player, ...veteran } : player,
      );
      const gained = gains(field);

      for (const established of [true, false]) {
        const equals = range(6).filter((seat) => field[seat].established === established);
        expect(ranksBy(equals.map((seat) => gained[seat]))).toEqual(
          ranksBy(equals.map((seat) => -ranks[seat])),
        );
      }
    }
  }
});

it.each([
  [1, 2],
  [1, 1],
  [2, 1],
])('rates a game for two as OpenSkill does (ranks %i and %i)', (...rank) => {
  const skills = [afterEvenGames(20), { mu: 22, sigma: 6 }];
  const [player, opponent] = skills.map((skill, seat) => entrants(skill, rank)[seat]);
  const [[{ mu, sigma }]] = rate([[skills[0]], [skills[1]]], { rank });

  expect(skillAfter(player, [opponent])).toEqual({ mu, sigma });
});
