import { z } from 'zod';
import { limits } from './limits';
import { optionalLine, typedText } from './text';

const Logo = z.object({
  url: z.string().describe('A path on this site, which changes with the picture'),
  type: z.enum(['image/png', 'image/jpeg']),
  width: z.int(),
  height: z.int(),
});
export type Logo = z.infer<typeof Logo>;

export const Club = z.object({
  name: z.string(),
  logo: Logo.nullable(),
  welcome: z.string().describe('Empty for the site’s own words'),
  notice: z.string().describe('Empty while none is pinned'),
  games: z.array(z.string()).describe('The ids of the games that it offers'),
});
export type Club = z.infer<typeof Club>;

/** What is left out stays as it is, and an empty text goes back to the default. */
export const ClubChange = z
  .strictObject({
    name: optionalLine('the club’s name', limits.nameLength),
    welcome: typedText('the welcome', limits.textLength).trim(),
    notice: optionalLine('a notice', limits.noticeLength),
    games: z.array(z.string().trim().toLowerCase()).min(1, 'at least one game must be offered'),
  })
  .partial();
export type ClubChange = z.infer<typeof ClubChange>;
