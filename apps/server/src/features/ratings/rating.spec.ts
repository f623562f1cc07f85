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
  ranks.map((rank, seat) => ({
    established: false,
    ...skill,
    rank,
    side: seat,
    playerId: `${seat}`,
  }));

function gains(field, leads = () => 0) {
  return field.map(
    (player) =>
      pointsOf(skillAfter(player, field, countingFor(player, field, leads))) - pointsOf(player),
  );
}

/** Even games teach the most, so no rating is surer, or moves less, after as many. */
function afterEvenGames(games) {
  const skill = range(games).reduce((before) => {
    const [player, opponent] = entrants(before, [1, 1]);
    return skillAfter(player, [player, opponent], [[opponent]]);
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

  expect(skillAfter(player, [player, opponent], [[opponent]])).toEqual({ mu, sigma });
});

describe('partners', () => {
  const [strong, weak, even] = [35, 15, 25].map((mu) => ({ ...afterEvenGames(20), mu }));
  /** Each is a skill, a side and a rank. */
  const table = (...players) =>
    players.map(([skill, side, rank], seat) => ({ ...skill, side, rank, playerId: `${seat}` }));

  it('gain and lose together, however unequal they are', () => {
    const [first, second, third, fourth] = gains(
      table([strong, 0, 1], [even, 1, 2], [weak, 0, 1], [even, 1, 2]),
    );

    expect(first).toBeGreaterThan(0);
    expect([third, second, fourth]).toEqual([first, -first, -first]);
  });

  it('gain more for a win with a weak partner than with a strong one', () => {
    const gainWith = (partner) =>
      gains(table([even, 0, 1], [even, 1, 2], [partner, 0, 1], [even, 1, 2]))[0];

    expect(gainWith(weak)).toBeGreaterThan(gainWith(strong));
  });

  it('lose alone by resigning from a side that goes on to win', () => {
    const gained = gains(table([even, 0, 3], [even, 1, 2], [even, 0, 1], [even, 1, 2]));

    expect(gained.map(Math.sign)).toEqual([-1, -1, 1, -1]);
  });

  it('are no favourites for being more', () => {
    const [alone] = gains(table([even, 0, 1], [even, 1, 2], [even, 1, 2]));

    expect(alone).toBe(gains(table([even, 0, 1], [even, 0, 1], [even, 1, 2], [even, 1, 2]))[0]);
  });

  it('gain no more for a provisional partner’s low rating', () => {
    const gainWith = (partner) =>
      gains(table([even, 0, 1], [even, 1, 2], [partner, 0, 1], [even, 1, 2]))[0];

    expect(gainWith({ ...weak, established: false })).toBe(gainWith(even));
  });

  it('gain nothing from a side with a provisional player in it', () => {
    const field = table(
      [even, 0, 1],
      [even, 1, 2],
      [even, 0, 1],
      [{ ...newcomer, established: false }, 1, 2],
    );

    expect(gains(field).map(Math.sign)).toEqual([0, -1, 0, -1]);
  });
});
