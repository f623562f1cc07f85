import type { z } from 'zod';

export interface Route {
  summary: string;
  /** Whether the caller must be signed in. */
  signedIn?: true;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The status of success, if it is not 200. */
  status?: 201 | 204;
  reply?: z.ZodType;
}

/** By method and path, as in "GET /api/me". */
export type Routes = Record<string, Route>;

/** A route for someone signed in, whose success needs no words. */
export const deed = (summary: string) => ({ summary, signedIn: true, status: 204 }) as const;
