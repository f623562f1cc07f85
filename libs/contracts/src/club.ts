import { z } from 'zod';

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
