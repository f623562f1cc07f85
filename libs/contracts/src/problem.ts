import { z } from 'zod';

/** Why a request was refused. */
export const Problem = z.object({
  code: z.string().describe('Names the reason, and stays the same from release to release'),
  message: z.string().describe('The reason, in English'),
  params: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
  kind: z
    .enum(['illegal-state', 'illegal-argument'])
    .optional()
    .describe('Set when the rules of the game refused an action'),
});
export type Problem = z.infer<typeof Problem>;

/** The site's own reasons. A game's refusals bring codes of their own. */
export const problemCodes = [
  'invalid-request',
  'invalid-name',
  'invalid-password',
  'too-large',
  'too-many-requests',
  'foreign-origin',
  'not-found',
  'not-signed-in',
  'name-taken',
  'already-registered',
  'wrong-credentials',
  'unknown-game',
  'wrong-seat-count',
  'no-such-table',
  'no-such-seat',
  'table-full',
  'table-started',
  'table-not-started',
  'table-not-finished',
  'seat-taken',
  'not-the-host',
  'not-seated',
  'not-your-seat',
  'too-few-players',
  'too-many-tables',
  'too-many-sockets',
  'stale-decision',
  'game-over',
  'table-paused',
  'not-paused',
  'resigned',
  'too-late-to-abort',
  'nothing-to-undo',
  'nobody-overdue',
  'not-two-players',
  'no-stand-in',
  'no-offer',
  'already-offered',
  'newer-data',
  'unavailable',
  'internal-error',
] as const;
export type ProblemCode = (typeof problemCodes)[number];
