/**
 * Prisma reads the rows that it includes in a later statement, so one that is deleted in between comes
 * as null, whatever its type says. This leaves out the rows that have lost it.
 */
export function stillWith<Row>(relation: keyof Row, rows: Row[]): Row[] {
  return rows.filter((row) => row[relation] !== null);
}
