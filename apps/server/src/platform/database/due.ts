// Prisma plans a query anew for each large whole number in it, such as a site time, but reuses the
// plan for a fraction. These two add a fraction that changes no comparison of whole milliseconds.

/** A filter for the rows that are due by `now`. */
export const dueBy = (now: number) => ({ lt: now + 0.5 });

/** A time to store, for `dueBy` to find. */
export const dueFrom = (time: number) => time + 0.25;
