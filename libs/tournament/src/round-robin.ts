import { at, range } from '@turnstone/engine';
import { bySeed, indexAmong, meetingsOf, playersAt, playersIn, timesIn } from './history';
import { cheapestPairs, type Pair } from './matching';
import { layoutFor } from './rules';
import { SeatShares } from './seats';
import { lineUp } from './teams';
import type { Competitor, Format, Tournament } from './tournament';

export const roundRobin: Format = {
  isDecided: (tournament) => gamesLeft(tournament, lineUp(tournament).competitors).length === 0,

  plannedRounds(tournament) {
    const { competitors } = lineUp(tournament);
    const games = gamesLeft(tournament, competitors);
    if (games.length === 0) return tournament.rounds.length;
    const loads = loadsOf(competitors, games).filter((load) => load > 0);
    const tables = Math.floor(loads.length / 2);
    return tournament.rounds.length + Math.max(...loads, Math.ceil(games.length / tables));
  },

  pair(tournament, competitors) {
    const founders = foundersOf(tournament) ?? competitors;
    const games = playableNow(tournament, competitors, founders);
    const scheduled = dueByCircle(founders, competitors, games, tournament.rounds.length);
    const added = busiestFirst(competitors, games, new Set(scheduled.flat()));

    const shares = new SeatShares(tournament);
    const sides = layoutFor(tournament.rules, 2);
    const membersOf = (pair: Pair) => pair.map((index) => at(competitors, index));
    const tables = [
      ...scheduled.map((pair) =>
        shares.seatAt(
          sides,
          membersOf(pair).map((members, side) => [members, at(sides, side)]),
        ),
      ),
      ...added.map((pair, turn) => shares.seat(membersOf(pair), turn)),
    ];

    // A bye is a point, so it goes only to a field in which all are due one, and once to each.
    const seated = new Set(tables.flatMap(playersAt));
    const byesOf = timesIn(tournament, ({ byes }) => byes);
    const resting = competitors.filter((members) =>
      members.every((entrant) => !seated.has(entrant) && byesOf(entrant) === 0),
    );
    return { tables, byes: founders.length % 2 === 1 ? resting.flat() : [] };
  },
};

/** In a field with byes, a late arrival has theirs first: from then on they have a game in every round. */
function playableNow(
  tournament: Tournament,
  competitors: Competitor[],
  founders: Competitor[],
): Pair[] {
  const games = gamesLeft(tournament, competitors);
  if (founders.length % 2 === 0 || tournament.rounds.length === 0) return games;
  const known = new Set(tournament.rounds.flatMap(playersIn));
  const isNew = (index: number) => !at(competitors, index).some((entrant) => known.has(entrant));
  const others = games.filter((pair) => !pair.some(isNew));
  return others.length > 0 ? others : games;
}

/** The competitors of the first round, by seed. */
function foundersOf(tournament: Tournament): Competitor[] | undefined {
  const [first] = tournament.rounds;
  if (!first) return undefined;
  const seated = first.tables.flatMap(({ seats, sides }) =>
    sides.map((side) => side.flatMap((seat) => seats[seat] ?? [])),
  );
  return bySeed(tournament, first.byes.length > 0 ? [...seated, first.byes] : seated);
}

/** A new team has met whomever either of its members has, so that no two people meet twice. */
function gamesLeft(tournament: Tournament, competitors: Competitor[]): Pair[] {
  return meetingsOf(tournament, competitors).asRivals.flatMap((row, one) =>
    range(row.length)
      .filter((other) => other > one && row[other] === 0)
      .map((other): Pair => [one, other]),
  );
}

/** How many of `games` each competitor has. */
function loadsOf(competitors: Competitor[], games: Pair[]): number[] {
  const loads = competitors.map(() => 0);
  for (const pair of games) for (const index of pair) loads[index] = at(loads, index) + 1;
  return loads;
}

/**
 * The games that the circle method has for this round, each with its first mover first. There are
 * none once a game is left that the circle has no later round for, as after a late arrival.
 */
function dueByCircle(
  founders: Competitor[],
  competitors: Competitor[],
  games: Pair[],
  round: number,
): Pair[] {
  const places = indexAmong(founders);
  const placeOf = competitors.map((members) => places.get(at(members, 0)));
  const taken = placeOf.filter((place) => place !== undefined);
  if (new Set(taken).size < competitors.length) return [];

  // An odd number of places turn round a hub, which is empty in an odd field.
  const hub = founders.length % 2 === 1 ? founders.length : founders.length - 1;
  const due: Pair[] = [];
  for (const game of games) {
    const [one, other] = at(taken, game[0]) < at(taken, game[1]) ? game : [game[1], game[0]];
    const [low, high] = [at(taken, one), at(taken, other)];
    const itsRound = (high === hub ? 2 * low : low + high) % hub;
    if (itsRound < round) return [];
    const lowIsFirst = high === hub ? 2 * low < hub : (low + high) % 2 === 1;
    if (itsRound === round) due.push(lowIsFirst ? [one, other] : [other, one]);
  }
  return due;
}

/** As many more games as can be played at once. Those with the most left decide when it ends. */
function busiestFirst(competitors: Competitor[], games: Pair[], engaged: Set<number>): Pair[] {
  const loads = loadsOf(competitors, games);
  const count = competitors.length;
  const open = new Set(
    games
      .filter((pair) => !pair.some((index) => engaged.has(index)))
      .map(([one, other]) => one * count + other),
  );
  return cheapestPairs(count, (one, other) =>
    open.has(one * count + other) ? -at(loads, one) - at(loads, other) : undefined,
  );
}
