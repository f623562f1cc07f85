import { z } from 'zod';

export const Next = z.string().nullable().describe('Send it as `after` for the next page');

/** A place in a list: the number that it is sorted by, and the id that settles a tie. */
export const PageQuery = z.object({
  after: z
    .string()
    .regex(/^-?\d{1,14}\.[\w-]{1,64}$/, 'this is not a page’s `next`')
    .optional(),
});
export type PageQuery = z.infer<typeof PageQuery>;
