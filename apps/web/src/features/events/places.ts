import type { EventTable, Sides } from '@turnstone/contracts';

type Places = (number | null)[];

/** Each side's place among the sides, from places by seat. Null for one that scores nothing. */
export function placesOfSides(sides: Sides, places: Places): Places {
  const best = sides.map((side) => Math.min(...side.map((seat) => places[seat] ?? Infinity)));
  return best.map((own) =>
    own === Infinity ? null : 1 + best.filter((rival) => rival < own).length,
  );
}

export function placesOfSeats(sides: Sides, places: Places): Places {
  return sides
    .flat()
    .map((_, seat) => places[sides.findIndex((side) => side.includes(seat))] ?? null);
}

/** The game itself while it runs, and then its replay. */
export const pathOf = ({ id, result }: EventTable) => (result ? `/t/${id}/replay` : `/t/${id}`);
