import { eachForItself, range, seededRandom } from '@turnstone/engine';
import { isOver, pairNext } from '../src';

export const singles = (...sizes) => sizes.map(eachForItself);
const pairs = [
  [
    [0, 2],
    [1, 3],
  ],
];

/** The tables of the kinds of game that there are. */
export const games = {
  duel: { tableSize: 2, layouts: singles(2) },
  upTo: (tableSize) => ({ tableSize, layouts: singles(2, 3, 4, 5, 6) }),
  fours: { tableSize: 4, layouts: singles(4) },
  fixed: { tableSize: 4, layouts: pairs, partners: 'fixed' },
  changing: { tableSize: 4, layouts: pairs, partners: 'changing' },
  together: { tableSize: 3, layouts: [[[0, 1]], [[0, 1, 2]]] },
};

export const entrant = (id) => ({ id, active: true, team: null, wish: null, avoids: [] });

/** Entrants are numbered by their seeds, from 1. */
export function given(players, rules = {}) {
  return {
    rules: {
      format: 'swiss',
      partners: null,
      spare: 'byes',
      rounds: null,
      ...games.duel,
      ...rules,
    },
    entrants: range(players).map((index) => entrant(index + 1)),
    rounds: [],
  };
}

export const entrantOf = (tournament, id) => tournament.entrants.find((it) => it.id === id);
export const playersAt = ({ seats }) => seats.filter((id) => id !== null);
export const ascending = (numbers) => numbers.toSorted((one, other) => one - other);
export const companies = ({ tables }) => tables.map((table) => ascending(playersAt(table)));

/** Gives each side the place that `placeOf` says. */
const placed = (placeOf) => (table) => {
  const places = [];
  for (const side of table.sides) {
    const place = placeOf(side.map((seat) => table.seats[seat] ?? 999));
    for (const seat of side) places[seat] = place;
  }
  return places;
};

export const bestSeedWins = placed((ids) => Math.min(...ids));
export const allLevel = placed(() => 1);

export function byChance(seed) {
  const random = seededRandom(seed);
  return placed(() => (random.below(20) === 0 ? null : 1 + random.below(6)));
}

/** Pairs a round and plays it, as the server would. */
export function playRound(tournament, placesAt = bestSeedWins) {
  const { tables, byes, teams } = pairNext(tournament);
  for (const { entrant: id, team } of teams) entrantOf(tournament, id).team = team;
  const round = { tables: tables.map((table) => ({ ...table, places: placesAt(table) })), byes };
  tournament.rounds.push(round);
  return round;
}

export function playOut(tournament, placesAt = bestSeedWins) {
  while (!isOver(tournament)) playRound(tournament, placesAt);
  return tournament;
}

/** Each two people of a table, as "1-2": those of different sides, or else those of the same. */
export function meetingsAt({ seats, sides }, asPartners = false) {
  const people = sides.flatMap((side) => side.map((seat) => ({ id: seats[seat], side })));
  return people.flatMap((one) =>
    people
      .filter(({ id, side }) => one.id && one.id < id && (side === one.side) === asPartners)
      .map(({ id }) => `${one.id}-${id}`),
  );
}

export const tablesOf = ({ rounds }) => rounds.flatMap(({ tables }) => tables);
export const repeatsIn = (meetings) => meetings.length - new Set(meetings).size;
export const timesOf = (item, items) => items.filter((it) => it === item).length;
