import type { z } from 'zod';

/**
 * Who may call a route. Each kind is narrower than the one before it:
 * - `anyone`: even a visitor to a site that is by invitation
 * - `visitor`: needs no signing in, unless the site is by invitation
 * - `player`: a guest, a registered person or a bot account
 * - `person`: no bot account
 * - `registered`: no guest either
 * - `admin`
 */
export type Access = 'anyone' | 'visitor' | 'player' | 'person' | 'registered' | 'admin';

export interface Route {
  summary: string;
  access: Access;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** Set if the body is a file, to the types that it may have. */
  upload?: readonly string[];
  /** The status of success, if it is not 200. */
  status?: 201 | 204 | 303;
  reply?: z.ZodType;
  /** Set if the reply is a file, which is sent in pieces. */
  download?: true;
}

/** By method and path, as in "GET /api/me". */
export type Routes = Record<string, Route>;

export const needsSignIn = ({ access }: Route) => access !== 'anyone' && access !== 'visitor';
