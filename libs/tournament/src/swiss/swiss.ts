import { at, range, sum } from '@turnstone/engine';
import { playersIn } from '../history';
import { cheapestPairs } from '../matching';
import { capacityOf, fullCapacity, usableLayouts } from '../rules';
import { SeatShares } from '../seats';
import { snake } from '../snake';
import type { Format, Tournament } from '../tournament';
import { costsOf, WEIGHTS, type Costs } from './costs';
import { improve, type Spot } from './search';
import { tableSizes } from './table-sizes';

/** Competitors, by their ranks. Changing partners are next to each other. */
interface Groups {
  tables: number[][];
  spare: number[];
}

/** Matching takes long in a large field, so it looks further than this only to avoid a repeat. */
const NEAR_RANKS = 40;

export const swiss: Format = {
  isDecided: (tournament) => tournament.rounds.length >= plannedRounds(tournament),
  plannedRounds,

  pair(tournament, competitors) {
    const { rules } = tournament;
    const shares = new SeatShares(tournament);
    const costs = costsOf(tournament, competitors, shares);
    const isOneOnOne = fullCapacity(rules) === 2 && usableLayouts(rules).length === 1;
    const { tables, spare } = isOneOnOne ? inTwos(costs) : inGroups(tournament, costs);

    tables.sort((one, other) => Math.min(...one) - Math.min(...other));
    const withBots = rules.spare === 'bots' && spare.length > 0;
    const membersOf = (ranks: number[]) => ranks.flatMap((rank) => at(costs.ranked, rank));
    const width = rules.partners === 'changing' ? 2 : 1;
    return {
      tables: (withBots ? [...tables, spare] : tables).map((ranks, turn) =>
        shares.seat(chunks(ranks, width).map(membersOf), turn),
      ),
      byes: withBots ? [] : membersOf(spare),
    };
  },
};

/** Enough to leave one unbeaten. Larger tables sort a field faster, and get one round more for luck. */
function plannedRounds({ rules, entrants, rounds }: Tournament): number {
  if (rules.rounds !== null) return rules.rounds;
  // Leavers still count, so that an event doesn't end because someone goes home.
  const played = new Set(rounds.flatMap(playersIn));
  const people = entrants.filter(({ id, active }) => active || played.has(id)).length;
  const field = rules.partners === 'fixed' ? Math.ceil(people / 2) : people;
  const perTable = Math.max(2, rules.partners ? rules.tableSize / 2 : rules.tableSize);
  let needed = 1;
  while (perTable ** needed < field) needed++;
  return perTable > 2 && needed > 1 ? needed + 1 : needed;
}

/** In an odd field, the spare player is the one who is matched with a dummy. */
function inTwos({ scores, asRivals, spare }: Costs): Groups {
  const nobody = scores.length;
  const count = nobody + (nobody % 2);
  // Among those with one score, the upper half meets the lower half, in order.
  const strides = scores.map((score) => Math.floor(scores.filter((it) => it === score).length / 2));
  const costOf = (one: number, other: number, reach: number) => {
    if (other === nobody) return at(spare, one) < WEIGHTS.spareAgain ? at(spare, one) : undefined;
    const isInStride = other - one === (scores[one] === scores[other] ? at(strides, one) : 1);
    if (!isInStride && other - one > reach) return undefined;
    return at(at(asRivals, one), other) + (isInStride ? 0 : 1);
  };
  const within = (reach: number) => cheapestPairs(count, (one, other) => costOf(one, other, reach));

  const near = within(NEAR_RANKS);
  const isClean = near.every(([one, other]) => (asRivals[one]?.[other] ?? 0) < WEIGHTS.sameRival);
  const pairs = isClean || count <= NEAR_RANKS ? near : within(count);
  return {
    tables: pairs.filter(([, other]) => other !== nobody),
    spare: pairs.filter(([, other]) => other === nobody).map(([one]) => one),
  };
}

function inGroups({ rules, rounds }: Tournament, costs: Costs): Groups {
  const ranks = range(costs.ranked.length);
  const allowed = usableLayouts(rules).map((layout) => capacityOf(rules, layout));
  const largestFirst = tableSizes(ranks.length, allowed);
  // The small tables move up the field from round to round.
  const sizes = largestFirst.map((_, table) =>
    at(largestFirst, (table + rounds.length) % largestFirst.length),
  );
  const seated = sum(sizes);

  const spots: Spot[] = [];
  const addSpots = (size: number, burden: number[] | undefined, isTable = true) => {
    const table = range(size).map((index) => spots.length + index);
    const hasSides = isTable && rules.partners === 'changing';
    for (const group of chunks(table, hasSides ? 2 : size)) {
      for (const spot of group) {
        const others = isTable ? table.filter((other) => other !== spot) : [];
        const partners = others.filter((other) => hasSides && group.includes(other));
        const rivals = others.filter((other) => !partners.includes(other));
        spots.push({ group: at(group, 0), rivals, partners, burden });
      }
    }
    return table;
  };
  const largest = Math.max(...sizes);
  const tables = sizes.map((size) => addSpots(size, size < largest ? costs.smallTable : undefined));
  const spare = addSpots(ranks.length - seated, costs.spare, rules.spare === 'bots');

  const start = rounds.length > 0 ? ranks : [...firstRound(rules, sizes), ...ranks.slice(seated)];
  const occupants = improve(costs, spots, start);
  const occupantsOf = (some: number[]) => some.map((spot) => at(occupants, spot));
  return { tables: tables.map(occupantsOf), spare: occupantsOf(spare) };
}

/** Spreads the seeds over the tables, and over their sides. */
function firstRound(rules: Tournament['rules'], sizes: number[]): number[] {
  const tables = snake(range(sum(sizes)), sizes);
  if (rules.partners !== 'changing') return tables.flat();
  return tables.flatMap((table) =>
    snake(
      table,
      chunks(table, 2).map(() => 2),
    ).flat(),
  );
}

function chunks(items: number[], size: number): number[][] {
  return items.flatMap((_, index) =>
    index % size === 0 ? [items.slice(index, index + size)] : [],
  );
}
