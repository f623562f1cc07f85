/** The `most` gravest, gravest first. Seats take turns, so that none crowds the others out. */
export function shortlist<Item extends { seat: number }>(
  items: Item[],
  most: number,
  gravity: (item: Item) => number,
): Item[] {
  const gravestFirst = (one: Item, other: Item) => gravity(other) - gravity(one);
  const ranked = items.toSorted(gravestFirst);
  return ranked
    .map((item, index) => {
      const turn = ranked.slice(0, index).filter(({ seat }) => seat === item.seat).length;
      return { item, turn };
    })
    .sort((one, other) => one.turn - other.turn)
    .slice(0, most)
    .map(({ item }) => item)
    .sort(gravestFirst);
}
