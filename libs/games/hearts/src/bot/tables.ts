/**
 * The kinds of feature. Each table has a weight for every combination of a few facts about an
 * option, and these are the numbers of values that the facts have. The first fact is always the
 * situation, with the seat's stance on the moon.
 */
const SHAPES = {
  playRank: [10, 9, 7, 4],
  playLength: [10, 9, 5, 3],
  playStake: [10, 9, 6, 3],
  playRisk: [10, 10, 4, 4],
  playRest: [10, 3, 4, 8],
  playMoon: [10, 7, 6, 4],
  playExits: [10, 4, 9, 4],
  passRank: [2, 4, 13, 3],
  passLength: [2, 8, 7, 3],
  passCover: [2, 8, 5, 4],
  passDirection: [2, 8, 3, 5],
  moonLosers: [2, 5, 3, 6],
  moonTaken: [2, 5, 4, 8],
} as const;

export type TableName = keyof typeof SHAPES;

/** A range of features, which are numbered through all the tables. */
class Table {
  readonly size: number;
  private readonly seconds: number;
  private readonly thirds: number;
  private readonly fourths: number;

  constructor(
    readonly start: number,
    [firsts, seconds, thirds, fourths]: readonly [number, number, number, number],
  ) {
    this.size = firsts * seconds * thirds * fourths;
    this.seconds = seconds;
    this.thirds = thirds;
    this.fourths = fourths;
  }

  at(first: number, second: number, third: number, fourth: number): number {
    // This is a search's hottest line, and `imul` spares it the checks for overflow.
    const row = Math.imul(Math.imul(first, this.seconds) + second, this.thirds) + third;
    return (this.start + Math.imul(row, this.fourths) + fourth) | 0;
  }
}

export const TABLE_NAMES = Object.keys(SHAPES) as TableName[];

export const tables = layOut();

function layOut(): Record<TableName, Table> {
  let start = 0;
  const entries = TABLE_NAMES.map((name) => {
    const table = new Table(start, SHAPES[name]);
    start += table.size;
    return [name, table];
  });
  return Object.fromEntries(entries) as Record<TableName, Table>;
}
